import { FACINGS, turnaround, type View } from '../drawing';
import { grid, outline } from '../pixels';
import { centred, figure, PIVOT } from './frame';

/** The crest runs from brow to nape, so it shows the facing even from behind. */
const HELMET: Record<View, string> = {
  down: `
    .....yG.....
    ....cyGc....
    ..bcdyGdcb..
    .bcddGgdccb.
    .bcdcGgcccb.
    .abbbbbbbba.
    .bssssssssb.
    .bSSkSSkSSb.
    .aSSkSSkSSa.
    ..sSSSSSSs..
    ...sSSSSs...`,
  down_right: `
    ...GyyG.....
    ...gcGyyc...
    ..bcddGyGc..
    .bcddddGgcb.
    .bcdcccGgcb.
    .abbbbbbbbb.
    .abcsssssss.
    .abcSSkSSkS.
    .aabSSkSSkS.
    ..absSSSSSS.
    ....sSSSSs..`,
  right: `
    ...GyyyyG...
    ..GgcddcGy..
    .GgcddddcG..
    .gbcdddcccb.
    .gbcccccccb.
    .aabbbbbbbbb
    .abbccbssss.
    .abbccbSSkS.
    .aabbbSSSkSS
    ..aabsSSSSS.
    .....ssSSs..`,
  up_right: `
    .....GyyG...
    ....GyGdc...
    ..bGyGdddc..
    .bcyGddddcb.
    .bGygcddccb.
    .bGgcccccbbb
    .aGgbccbbss.
    .abgbbbbcsS.
    .aabbbbbbSS.
    ..aaaaaasS..
    ....lmmss...`,
  up: `
    .....yG.....
    ....cyGc....
    ..bcdyGdcb..
    .bcddyGdccb.
    .bcddyGcccb.
    .bcccGgcccb.
    .abccGgccba.
    .abbbggbbba.
    .aabbbbbbaa.
    ..aaaaaaaa..
    ....lmml....`,
};

export const HEADS = turnaround(FACINGS, { name: 'head', type: 'head', pivot: PIVOT }, (view) => [
  outline(figure(centred(grid(HELMET[view]), 2))),
]);
