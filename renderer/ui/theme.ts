import { preferences } from '../platform/appStore';

export const useTheme = preferences('view', { theme: 'dark' });
