import { useState, type ReactNode } from 'react';
import { messageOf } from '@shared/errors';
import { Dialog } from './Dialog';
import { Answers } from './DialogButtons';
import { showDialog, useCloseDialog } from './dialogs';

interface Question {
  readonly title: string;
  /** The label of the button that goes ahead. */
  readonly action: string;
  readonly message?: ReactNode;
  readonly danger?: boolean;
}

interface TextQuestion extends Question {
  readonly label: string;
  readonly initial?: string;
  /** What it throws is shown under the field, and the dialog stays open. */
  readonly onSubmit: (text: string) => void;
}

function answers({ action, danger }: Question, onAccept: () => void): ReactNode {
  return (
    <Answers variant={danger ? 'danger' : 'primary'} onClick={onAccept}>
      {action}
    </Answers>
  );
}

function ConfirmDialog({
  question,
  onAccept,
}: {
  readonly question: Question;
  readonly onAccept: () => void;
}): ReactNode {
  const close = useCloseDialog();
  function accept(): void {
    onAccept();
    close();
  }
  return (
    <Dialog title={question.title} footer={answers(question, accept)}>
      {question.message}
    </Dialog>
  );
}

function TextDialog({ question }: { readonly question: TextQuestion }): ReactNode {
  const close = useCloseDialog();
  const [text, setText] = useState(question.initial ?? '');
  const [failure, setFailure] = useState<string>();
  function submit(): void {
    try {
      question.onSubmit(text.trim());
      close();
    } catch (error) {
      setFailure(messageOf(error));
    }
  }
  return (
    <Dialog title={question.title} width={380} footer={answers(question, submit)}>
      {question.message}
      <input
        className="input"
        aria-label={question.label}
        aria-invalid={failure !== undefined}
        placeholder={question.label}
        value={text}
        onChange={(event) => setText(event.target.value)}
        onKeyDown={(event) => {
          if (event.key !== 'Enter') return;
          event.preventDefault();
          submit();
        }}
      />
      {failure && (
        <p className="tone-error" role="alert">
          {failure}
        </p>
      )}
    </Dialog>
  );
}

export async function confirm(question: Question): Promise<boolean> {
  let accepted = false;
  await showDialog(<ConfirmDialog question={question} onAccept={() => (accepted = true)} />);
  return accepted;
}

export function askForText(question: TextQuestion): Promise<void> {
  return showDialog(<TextDialog question={question} />);
}
