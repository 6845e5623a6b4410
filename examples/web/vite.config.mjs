import { undercroft } from 'undercroft/vite';

export default { plugins: [undercroft()] };
