import { MAIN_FACINGS, turnaround, type Drawing, type View } from '../drawing';
import { BONE, DYES, MOSS, VIOLET, type Ramp } from '../palette';
import { grid, outline } from '../pixels';
import { centred, figure, legs, PIVOT, STRIDES } from './frame';

type Views = Readonly<Partial<Record<View, string>>>;

interface Breed {
  readonly variant: string;
  readonly skin: Ramp;
  readonly head: Views;
  readonly cloth: Ramp;
  readonly body: Views;
}

/** Heads and bodies are picked apart, so every neck is in the same place. */
const BREEDS: readonly Breed[] = [
  {
    variant: 'skeleton',
    skin: BONE,
    head: {
      down: `
        ..UvvvvU..
        .UvvwwvvU.
        UvvvvvvvvU
        UvkkvvkkvU
        UvkevvekvU
        uUvvkkvvUu
        .uUvvvvUu.
        ..vkvvkv..
        ..uUUUUu..`,
      right: `
        ..UvvvvU..
        .UvvwwvvU.
        UvvvvvvvvU
        UUvvvvkkvv
        uUUvvvkevv
        uuUUvvvvvk
        .uuukUvvvv
        .....vkvkv
        .....uUUU.`,
      up: `
        ..UvvvvU..
        .UvvwwvvU.
        UvvvvvuvvU
        UvvvvuvvvU
        UUvvvvuvUU
        uUUvvvvUUu
        .uUUUUUUu.
        ..uuUUuu..
        ....uu....`,
    },
    cloth: BONE,
    body: {
      down: '..UvUUvU.. .UkkUUkkU. .U.vvvv.U. .v.kUUk.v. .v.UvvU.v. ...u..u...',
      right: '...UvvU... ...UkkUUvv ...Uvvv..U ...Ukk.... ...UvvU... ....uu....',
      up: '..UvvvvU.. .UkkvvkkU. .U.UvvU.U. .U.kvvk.U. .u.UUUU.u. ...u..u...',
    },
  },
  {
    variant: 'goblin',
    skin: MOSS.slice(1),
    head: {
      down: `
        .....2332.....
        2..23333332..2
        32123333332123
        .321112211123.
        ..22Yk22kY22..
        ...22233222...
        ...2kwkkwk2...
        ....122221....`,
      right: `
        .....2332.....
        .2.23333332...
        .3323333332...
        ..2332221112..
        ...12222Yk233.
        ...11222222222
        ....112kkwk...
        .....11222....`,
      up: `
        .....2332.....
        2..23333332..2
        22123333332122
        .212233332212.
        ..1222222221..
        ...12222221...
        ...11222211...
        ....111111....`,
    },
    cloth: MOSS.slice(1),
    body: {
      down: '.2mnnnnm2. 22mnoonm22 21mnnnnm12 32llcbll23 ..mnmmnm.. ..m.mm.m..',
      right: '..lmnnm... ..m22nn... ..m1222233 ..llllcl.. ..mnmnm... ..m.m.m...',
      up: '.2mnnnnm2. 22mnnmnm22 21mnmnnm12 21llllll12 ..mnmmnm.. ..m.mm.m..',
    },
  },
  {
    variant: 'imp',
    skin: DYES.red,
    head: {
      down: `
        v..........v
        vU........Uv
        Uv..2332..vU
        .UU233332UU.
        ..22333322..
        .1200220021.
        .12YY22YY21.
        ..22222222..
        ..12w00w21..
        ...112211...`,
      right: `
        ...v....v...
        ..vU...Uv...
        ..vU233Uu...
        ..UvU33332..
        ..2UU233322.
        .1222222002.
        .1122222YY22
        ..112222222.
        ..111200w0..
        ....11122...`,
      up: `
        v..........v
        vU........Uv
        Uv..2332..vU
        .UU233332UU.
        ..22333322..
        .1222332221.
        .1222222221.
        ..12222221..
        ..11122111..
        ...111111...`,
    },
    cloth: VIOLET,
    body: {
      down: '.12333321. 1222GG2221 2112332112 U.122221.U ..122121.. .11211211.',
      right: '..12332... ..123322.. ..1122223U .112221... .122121... 1121121...',
      up: '.12333321. 1223223221 2122222212 u.122321.u ..122121.. .11211211.',
    },
  },
];

function heads({ variant, skin, head }: Breed): Drawing[] {
  const base = { name: `${variant}_head`, type: 'monster_head', tags: { variant }, pivot: PIVOT };
  return turnaround(MAIN_FACINGS, base, (view) => {
    const image = grid(head[view]!, skin);
    return [outline(figure(centred(image, 13 - image.height)))];
  });
}

function bodies({ variant, cloth, body }: Breed, state: string, strides: number[]): Drawing[] {
  const name = `${variant}_body_${state}`;
  const base = { name, type: 'monster_body', tags: { variant, state }, pivot: PIVOT };
  return turnaround(MAIN_FACINGS, base, (view) =>
    strides.map((stride) =>
      outline(figure(...legs(view, stride, cloth), centred(grid(body[view]!, cloth), 13))),
    ),
  );
}

export const MONSTERS = BREEDS.flatMap((breed) => [
  [...heads(breed), ...bodies(breed, 'idle', [0])],
  bodies(breed, 'walk', STRIDES),
]);
