/** The map lies on the game's own dark ground in both themes, so its marks have fixed colours. */
export const COLORS = {
  cursor: '#ffffff',
  selection: '#f0b454',
  refusal: '#ff6b68',
  path: '#74cf96',
  link: '#7db7f5',
  wire: '#ffd84d',
  theme: '#c79bf2',
  shade: '#0d0c12',
  grid: '#ffffff0f',
  screenGrid: '#7db7f5a0',
} as const;
