import { Terrain } from '@shared/world/terrain';
import { showDialog } from '../../ui/dialogs';
import { onDemand } from '../../ui/onDemand';

const TerrainsDialog = onDemand(async () => (await import('./TerrainsDialog')).TerrainsDialog);

export function editTerrains(first: number = Terrain.Floor): void {
  void showDialog(<TerrainsDialog first={first} />);
}
