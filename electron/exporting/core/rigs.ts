import { riggedCharacters } from '@shared/assets/characters';
import { addBaked, bakeCharacter } from '@shared/baking/rig';
import { transact } from '@shared/document/transaction';
import { seededIds } from '@shared/ids';
import type { Image } from '@shared/image/image';
import { hashText, seededRandom } from '@shared/math/random';
import { setParts } from '@shared/tagging/characters';
import { clipIdsOf } from '@shared/tagging/clips';
import { bakingOf } from './baking';
import type { ExportJob } from './exporter';

/** The job on a copy of its project, in which each rigged character is one part of baked frames. */
export async function withBakedRigs(job: ExportJob): Promise<ExportJob> {
  const rigged = riggedCharacters(job.project.library, job.project.settings.characters);
  if (rigged.length === 0) return job;
  const { scene, load, pause, warn } = bakingOf(job);
  const project = job.project.clone();
  const drawn = new Map<string, Image>();
  for (const character of rigged) {
    const { name } = character;
    const baked = await bakeCharacter(scene, character, load);
    // No project's own path is absolute.
    const file = `/baked/${drawn.size}.png`;
    drawn.set(file, baked.image);
    transact(project, (tx) => {
      // The same project must export as the same files.
      const { type } = addBaked(tx, name, baked, file, seededIds(seededRandom(hashText(name))));
      setParts(tx, name, [{ type, tags: {} }]);
      for (const id of clipIdsOf(project, name)) tx.remove('assets', id);
    });
    warn(
      `The rigged character "${name}" is baked to frames by state and facing; its clips' events, and parts that vary by other tags, are left out`,
    );
    await pause();
  }
  return { ...job, project, drawn };
}
