import { expect, it } from 'vitest';
import { asset, projectOf } from '../../testing/world';
import { analyze } from '../check/problems';
import { transact } from '../document/transaction';
import { finish } from '../proof/steps';
import { Simulation } from '../sim/simulation';
import { putToUse } from '../tagging/putToUse';
import { terrainAt } from '../world/source';
import { isVoid } from '../world/terrain';
import { buildDungeon } from './generate';
import { planDungeon } from './judge';
import { DEFAULT_OPTIONS } from './options';
import { testRoom } from './testRoom';

it("places each of the artist's monsters, and notes the art that the dungeon lacks", () => {
  const art = ['bat', 'orc'].map((name) => asset(name, 'tile'));
  const project = projectOf(
    [],
    [...art, asset('bones', 'monster_body', {}, { starter: true }), asset('oak', 'door')],
  );
  transact(project, (tx) => {
    for (const { id } of art) putToUse(tx, [id], { as: 'newKind', plays: 'monster' });
    buildDungeon(tx, planDungeon(project, { ...DEFAULT_OPTIONS, monsters: 20, keys: 1 }));
  });
  const kinds = new Set([...project.entities.values()].map(({ kind }) => kind));
  expect(['bat', 'orc', 'monster'].filter((kind) => kinds.has(kind))).toEqual(['bat', 'orc']);
  const { problems, notes } = finish(analyze(project));
  expect(problems).toEqual([]);
  expect(notes.map(({ message }) => message)).toContain(
    'A door never looks open: "door" has no art with state=open.',
  );
});

it('tries a selected figure on in the test room, and leaves the project alone', async () => {
  const elf = asset('elf', 'tile', { facing: 270 });
  const project = projectOf([], [elf]);
  const { settings } = project;
  const { parts } = await Simulation.create(testRoom(project, [elf]).world);
  expect(parts.at(-1)?.asset?.name).toBe('elf');
  expect([
    project.settings,
    project.assets.get(elf.id),
    project.allFloors,
    project.entities.size,
  ]).toEqual([settings, elf, [], 0]);
});

it('fills the void round a decorated dungeon where the walls are drawn as solid ground', () => {
  const voidAbove = (tags: Record<string, string>): boolean => {
    const project = projectOf([], [asset('earth', 'wall', tags)]);
    transact(project, (tx) =>
      buildDungeon(
        tx,
        planDungeon(project, { ...DEFAULT_OPTIONS, rooms: 1, floors: 1, decorate: true }),
      ),
    );
    return isVoid(terrainAt(project, 8, -4, 0));
  };
  expect([voidAbove({}), voidAbove({ bedrock: 'yes' })]).toEqual([true, false]);
});
