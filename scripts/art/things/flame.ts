import type { Image } from '@shared/image/image';
import { grid } from '../pixels';

export const SMALL_FLAME: readonly Image[] = [
  '.f.. .Ff. fFF. FYFf FYYF .YY.',
  '.... ..f. .fF. fFYf FYYF .YY.',
  '..f. .fF. .FFf fFYF FYYF .YY.',
  'f... .... .Ff. fYFf FYYF .YY.',
].map((rows) => grid(rows));

export const LARGE_FLAME: readonly Image[] = [
  '...f.... ...ff... ..fFf... ..fFFf.f .fFFFf.f .fFYFFff fFFYYFFf fFYYYYFf .FYwwYF.',
  '......f. ....f... ...fFf.. f..fFf.. f.fFFFf. ffFFYFf. fFFYYFFf fFYYYYFf .FYwwYF.',
  '.f...... .....f.. ....ff.. ...fFFf. .ffFFFf. .fFFYYFf fFFYYYFf fFYYwYFf .FYwwYF.',
  '........ ..f..... ..ff..f. .fFFf... .fFFFff. fFFYFFf. fFYYYFFf fFYwYYFf .FYwwYF.',
].map((rows) => grid(rows));
