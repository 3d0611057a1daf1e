import { Component, type ReactNode } from 'react';

interface Props {
  fallback: ReactNode;
  /** A change of it gives the children another try. */
  resetKey?: string;
  children: ReactNode;
}

/** Keeps a crash in one part of the screen from blanking the rest. React logs the error. */
export class ErrorBoundary extends Component<Props, { crashed: boolean }> {
  override state = { crashed: false };

  static getDerivedStateFromError(): { crashed: boolean } {
    return { crashed: true };
  }

  override componentDidUpdate(previous: Props): void {
    if (this.state.crashed && previous.resetKey !== this.props.resetKey) this.setState({ crashed: false });
  }

  override render(): ReactNode {
    return this.state.crashed ? this.props.fallback : this.props.children;
  }
}
