import { useState, type ReactNode } from 'react';
import { uniqueNamer } from '@shared/collections';
import { addKind, duplicateKind } from '@shared/edit/kinds';
import type { EntityKind } from '@shared/world/entity';
import { FIELD_HOLDERS } from '@shared/world/fields';
import { allKinds, isBuiltIn } from '@shared/world/kinds';
import type { Settings } from '@shared/world/settings';
import type { Editor } from '../../editor/editor';
import { chooseEntityKind } from '../../editor/map/state';
import { useEditor, useProject } from '../../editor/store';
import { DefinitionList } from '../../ui/DefinitionList';
import { Dialog } from '../../ui/Dialog';
import { DoneButton } from '../../ui/DialogButtons';
import { Tabs } from '../../ui/Tabs';
import { FieldList } from '../fields/FieldList';
import { spokenName } from '../fields/labels';
import { EnumsTab } from './EnumsTab';
import { KindEditor } from './KindEditor';
import { KindThumb } from './KindThumb';
import './kinds.css';

/** The project's own first. */
export function listedKinds(settings: Settings): EntityKind[] {
  return allKinds(settings).sort((a, b) => Number(isBuiltIn(a)) - Number(isBuiltIn(b)));
}

/** Adds a copy of a kind, or else a blank one, and takes it in hand. Returns its name. */
export function makeKind(editor: Editor, original?: string): string {
  const name = editor.edit('Add Kind', (tx) => {
    if (original !== undefined) return duplicateKind(tx, original);
    const blank = uniqueNamer(tx.project.settings.kinds.map((kind) => kind.name))('kind');
    addKind(tx, blank);
    return blank;
  });
  chooseEntityKind(editor, name);
  return name;
}

interface Shown {
  readonly name?: string;
  readonly isNew?: boolean;
}

function KindsTab({
  shown,
  onShow,
}: {
  readonly shown: Shown;
  readonly onShow: (shown: Shown) => void;
}): ReactNode {
  const editor = useEditor();
  const kinds = listedKinds(useProject((project) => project.settings));
  const kind = kinds.find(({ name }) => name === shown.name) ?? kinds[0]!;
  // A new editor for each kind that is picked, but not for a rename, which would lose the click that ended it.
  const [picks, setPicks] = useState(0);
  function show(name: string, isNew?: boolean): void {
    onShow({ name, isNew });
    setPicks(picks + 1);
  }

  return (
    <DefinitionList
      label="Kinds"
      items={kinds}
      chosen={kind}
      onChoose={({ name }) => show(name)}
      addLabel="New kind"
      onAdd={() => show(makeKind(editor), true)}
      groupOf={(each) => (isBuiltIn(each) ? 'Built in' : 'Your own')}
      rowOf={(each) => (
        <>
          <KindThumb kind={each} size={24} />
          <span className="truncate">{spokenName(each.name)}</span>
        </>
      )}
    >
      <KindEditor
        key={picks}
        kind={kind}
        isNew={shown.isNew ?? false}
        onRenamed={(name) => onShow({ name })}
        onDuplicate={() => show(makeKind(editor, kind.name), true)}
      />
    </DefinitionList>
  );
}

const TABS = [
  { value: 'kinds', label: 'Kinds' },
  ...FIELD_HOLDERS.map((value) => ({ value, label: `${spokenName(value)} fields` })),
  { value: 'enums', label: 'Enums' },
] as const;

export function KindsDialog(first: Shown): ReactNode {
  const [shown, setShown] = useState(first);
  const [tab, setTab] = useState<(typeof TABS)[number]['value']>('kinds');
  return (
    <Dialog title="Kinds and fields" width={880} footer={<DoneButton />}>
      <div className="definitions tabbed">
        <Tabs label="Definitions" value={tab} options={TABS} onChange={setTab}>
          {tab === 'kinds' ? (
            <KindsTab shown={shown} onShow={setShown} />
          ) : tab === 'enums' ? (
            <EnumsTab />
          ) : (
            <div className="scroll">
              <FieldList owner={tab} />
            </div>
          )}
        </Tabs>
      </div>
    </Dialog>
  );
}
