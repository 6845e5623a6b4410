import { confirm } from '../../ui/prompts';
import { reportError } from '../../ui/toasts';
import { Uses } from '../library/vocabulary/Uses';

interface Consequence {
  /** Introduces the list. */
  readonly lead: string;
  readonly uses: readonly string[];
}

/** Makes an edit at once if it touches nothing, and otherwise says what it would, and asks. */
export function askFirst(
  question: { readonly title: string; readonly action: string },
  consequences: readonly Consequence[],
  edit: () => void,
): void {
  const real = consequences.filter(({ uses }) => uses.length > 0);
  if (real.length === 0) return edit();
  const message = real.map((each) => <Uses key={each.lead} {...each} />);
  confirm({ ...question, message, danger: true })
    .then((accepted) => accepted && edit())
    .catch(reportError);
}
