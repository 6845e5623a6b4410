import type { Rect } from '@shared/math/geometry';

export interface Plan {
  readonly name: string;
  readonly theme: string;
  /** A text map, with the further symbols of legend.ts. */
  readonly map: string;
  /** Areas painted with another theme. */
  readonly painted: { readonly theme: string; readonly areas: readonly Rect[] };
  readonly rugs: readonly Rect[];
  readonly pools: readonly Rect[];
}

function area(x: number, y: number, width: number, height: number): Rect {
  return { x, y, width, height };
}

/**
 * From floor 0 up. The red key, south of the start, opens the way across the caves. Their far stairs
 * lead down to the gold key, which opens the way out on the top floor.
 */
export const PLANS: readonly Plan[] = [
  {
    name: 'Drowned Chapel',
    theme: 'crypt',
    map: `
     ##n#n##           #######
     #*.S.*#         ###m"..^###
     #.....#        ##"........##
#ai#n#.....#n#ia#   #.......<...#
#uu..........<.o#   #..^......."##
#.%..I.....I...o##i##.......##...#
#.......@.......B..:.:......##m..#
#..............%#####............#
#....I.....I.T.T#   ##...M....,.##
#m"...~...,....u#    ##m......^##
#######...#######     ###...####
      #.+.#             #.:.#
 ##a#i#...#i#a###     ###...#####
 #w...........uu#    ##"........##
 #..p...........##a###.....x.....#
 #.T.T.T...T.T..G..$##...........#
 #......%.......#$1$##".......y.m#
 #r..;.......,.c#######^.h....."##
 ###u..*.h.*..###     ###########
   ############`,
    painted: { theme: 'cave', areas: [area(20, 0, 14, 19)] },
    rugs: [area(7, 2, 3, 7)],
    pools: [area(1, 7, 4, 3), area(22, 2, 4, 2), area(24, 15, 5, 2)],
  },
  {
    name: 'Glowcap Caves',
    theme: 'cave',
    map: `
                        ##i###i##
   #####   ######       #*.....*#
 ###m".#####"..m##      #.......#
 #".......#......##     #...>...#
##...^.......>....#     #I.....I#
#.......:.........#     #...b...#
#.M......"......^##     ###...###
#...........######        #.%.#
##m...##....##   #####  ###...###
 ##..####..."## ##m".####".....^##
  #..#  ##....###......##........#
 ##..##  #...........q..R.....M..#
##"...####^............##...:....#
#$.......##m..........####......"#
#$.,......####"....^###  #t.....##
##2...occm#  ###.h.##   ##.......#
 ###"..####    #####    #"..<...m#
   #####                ##.....###
                         #######`,
    painted: { theme: 'crypt', areas: [area(24, 0, 9, 8)] },
    rugs: [],
    pools: [area(3, 5, 5, 2), area(14, 11, 4, 3), area(26, 9, 3, 2)],
  },
  {
    name: 'Gatehouse',
    theme: 'crypt',
    map: `
           ##N#i#i#N##
           #S.*.E.*.S#
           #.........#
 #a#i#a#   #.I.....I.#   ##i#N#i##
 #w$3$u#   ##.......##   #t.....o#
 #$...$#    ####Y####    #...g...#
 #o.h.o#     #u...u#     #.......#
 ###G###  ##iN.....Ni##  #..M....#
   #.#   ##...........## #c.....,#
 ###.#####..I.......I..####...####
 #w......#.............#  #.+.#
 #..M...........x......####...####
 #.,.............................#
 #cc...%.#..I.......I..###.p.....#
 #co..;..##...........## #.......#
 #############*...*####  #I.....I#
             #..h..#     #..>...%#
             #######     #o"...oo#
                         #########`,
    painted: { theme: 'cave', areas: [] },
    rugs: [area(15, 2, 3, 3), area(15, 6, 3, 9)],
    pools: [],
  },
];
