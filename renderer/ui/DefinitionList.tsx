import { Plus } from 'lucide-react';
import type { ReactNode } from 'react';
import { Button } from './Button';

interface DefinitionListProps<T> {
  readonly label: string;
  readonly items: readonly T[];
  readonly chosen: T | undefined;
  readonly rowOf: (item: T) => ReactNode;
  readonly groupOf?: (item: T) => string;
  readonly onChoose: (item: T) => void;
  readonly addLabel: string;
  readonly onAdd: () => void;
  /** The editor of the chosen one. */
  readonly children: ReactNode;
}

function reveal(element: HTMLElement | null): void {
  element?.scrollIntoView({ block: 'nearest' });
}

/** The project's kinds, terrains or variables, beside the editor of one. */
export function DefinitionList<T extends { readonly name: string }>(
  props: DefinitionListProps<T>,
): ReactNode {
  const { label, items, chosen, rowOf, groupOf, onChoose, addLabel, onAdd, children } = props;
  return (
    <div className="definition-list">
      <div className="stack">
        <Button icon={Plus} onClick={onAdd}>
          {addLabel}
        </Button>
        <ul className="scroll" aria-label={label}>
          {items.map((item, at) => (
            <li key={item.name}>
              {groupOf && (at === 0 || groupOf(item) !== groupOf(items[at - 1]!)) && (
                <h3 className="heading">{groupOf(item)}</h3>
              )}
              <button
                type="button"
                className="list-row"
                aria-current={item === chosen}
                ref={item === chosen ? reveal : undefined}
                onClick={() => onChoose(item)}
              >
                {rowOf(item)}
              </button>
            </li>
          ))}
        </ul>
      </div>
      {children}
    </div>
  );
}
