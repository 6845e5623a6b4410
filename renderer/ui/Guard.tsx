import { CircleAlert } from 'lucide-react';
import { Component, type ReactNode } from 'react';
import { messageOf } from '@shared/errors';
import { Button } from './Button';
import { EmptyState } from './Section';

interface GuardProps {
  readonly name: string;
  readonly children: ReactNode;
  readonly onError?: (error: unknown) => void;
}

/** Keeps an error in one panel from taking the window down. */
export class Guard extends Component<GuardProps, { failure?: string }> {
  override state: { failure?: string } = {};

  static getDerivedStateFromError(error: unknown): { failure: string } {
    return { failure: messageOf(error) };
  }

  override componentDidCatch(error: unknown): void {
    this.props.onError?.(error);
  }

  override render(): ReactNode {
    const { failure } = this.state;
    if (failure === undefined) return this.props.children;
    return (
      <EmptyState
        icon={CircleAlert}
        title={`${this.props.name} stopped`}
        hint={`${failure} Your work is safe, and can be saved.`}
      >
        <Button onClick={() => this.setState({ failure: undefined })}>Try again</Button>
      </EmptyState>
    );
  }
}
