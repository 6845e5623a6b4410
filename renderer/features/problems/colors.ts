/** For marks on the map. Its ground is dark in both themes, so these do not follow the theme. */
export const MAP_COLORS = {
  error: '#f47a78',
  warning: '#e9c25f',
  note: '#7db7f5',
  route: '#6fe3f0',
  pointer: '#ffffff',
  outline: '#0d0c12',
  /** Red, green, blue and alpha. */
  reached: [70, 220, 130, 80],
  unreached: [255, 70, 70, 130],
} as const;
