import type { Drawing } from '../drawing';
import { DYES, GLOW, PLASTER, VIOLET, WOOD, type Ramp } from '../palette';
import { grid, outline } from '../pixels';
import { centred, figure, PIVOT } from './frame';

/** Digits are steps of `cloth`. */
interface Person {
  readonly cloth: Ramp;
  readonly head: string;
  readonly body: string;
}

const PEOPLE: Record<string, Person> = {
  elder: {
    cloth: VIOLET,
    head: `
      ...sSSSSs... ..SSSwSSSS.. .vSSSSSSSSv. .vSvvSSvvSv. .vSSkSSkSSv. .USSkSSkSSU.
      ..vSSssSSv.. ..vvvvvvvv.. ..UvvssvvU.. ...vvvvvv... ....UvvU.... .....vU.....`,
    body: `
      ..............on ..............nm ..............n. ....23333321..n. ...2333333221.n.
      ...2323332212Sn. ...SS2333221.sn. ...ssgGGGGg1..n. ....23322221..n. ....23222211..n.
      ...2322222111.m. .....ll..ll...m.`,
  },
  child: {
    cloth: DYES.gold,
    head: `
      ....ffFFff.... ...fFFFFFFf... .R.fFFfFFFf.R. fFffFfSSfFffFf fF.fSSSSSSf.Ff f..SSkSSkSS..f
      ...SSkSSkSS... ...eSSSSSSe... ....sSrrSs....`,
    body: '..2332.. .233322. S232222S .222221. 22222211 ..S..S.. ..r..r..',
  },
  fisher: {
    cloth: DYES.blue,
    head: `
      .....yyyG..... ....yyGGGG.... ....rRRRrr.... .yyyGGGGGGGGg. yGGGGGGGGGGggg ..mssssssssm..
      ..mSSkSSkSSm.. ..mSSkSSkSSm.. ...SSSssSSS... ...smmmmmms... ....sSSSSs....`,
    body: `
      ....w1wwww1w.... ...ww122221ww... ...SS123321SS... ...ss222221ss... .....222211.....
      .....22..21..... .....hh..hh..... ....hhh..hhh....`,
  },
  guard: {
    cloth: DYES.green,
    head: `
      ....cddc.... ...cddccb... ..cddccccb.. bccccccccbba .aaaaaaaaaa. .lssssssssl.
      .lSSkSSkSSl. .lSSkSSkSSl. ..SSSSSSSS.. ...sSssSs...`,
    body: `
      .d.............. dwc............. dcb............. .b.............. ${'.n.............. '.repeat(7)}
      .n.cb233221bc... .nSbb23yG21bb... .nss.22Gg21.SS.. .n...mmmmmm.ss.. .n...232221.....
      .n...22..21..... .n...ab..ab..... .m...ab..ab.....`,
  },
  pedlar: {
    cloth: DYES.red,
    head: `
      ....2332.... ..22333322.. .2233w332w1. .2w22222221. .1llllllll1. .lnnnnnnnnl.
      .lnnknnknnl. GlnnknnknnlG .llnnnnnnll. .l.mnrrnm.l.`,
    body: `
      ..zttttttz.. .zttvvvvttz. .ztzvvvvztz. .nn.gGGg.nn. ...2vvvv1... ..22vvvU11..
      ..22UUUU11.. ...ll..ll...`,
  },
  miner: {
    cloth: PLASTER.slice(2),
    head: `
      ....gwwg.... ..gGbYYbGg.. .gGyGbbGGgg. .gGGGGGGGgg. xggggggggggx .fssssssssf.
      .fSSkSSkSSf. .fSSkSSkSSf. .fFSSssSSFf. ..FFFFFFFf.. ...fFFFff...`,
    body: `
      ..2m3333m2.. .22m3333m21. .22mnnnnm21. .SSmnnnnmSS. .ssmnnnmmss. ...mn..mm...
      ...mm..mm... ..lll..lll..`,
  },
  ghost: {
    cloth: [...GLOW, WOOD[0]!],
    head: `
      ....1221.... ..12222221.. .1222222221. .1220000221. .1200000021. .120w00w021.
      .120w00w021. .1220000221. ..12222221..`,
    body: `
      ..11222211.. .1222222221. 122122221221 12.122221.21 ...122221... ...12221.... ....1221....
      .....111.1.. ............ ............`,
  },
};

/** They stand where they are and breathe. */
export const PEOPLE_ART = Object.entries(PEOPLE).map(([variant, person], index): Drawing => {
  const [head, body] = [grid(person.head, person.cloth), grid(person.body, person.cloth)];
  const chin = { child: 15, elder: 17, ghost: 12 }[variant] ?? 14;
  const frames = [0, 1].map((sink) =>
    outline(figure(centred(body, 22 - body.height), centred(head, chin - head.height + sink))),
  );
  const duration = 560 + index * 40;
  return { name: variant, type: 'villager', tags: { variant }, frames, pivot: PIVOT, duration };
});
