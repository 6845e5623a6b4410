/** Steps of the golden angle keep any few neighbours in a series far apart in hue. */
const HUE_STEP = 137.5;

/** The colour of one item of a series: the theme's accent, turned round the hue circle. */
export function seriesColor(index: number): string {
  return `oklch(from var(--accent) l c calc(h + ${(index * HUE_STEP) % 360}))`;
}
