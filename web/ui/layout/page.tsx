import { ChevronLeftIcon } from '@blueprintjs/icons';
import { useId, type ReactElement, type ReactNode } from 'react';
import { Link } from 'react-router-dom';
import { classNames } from '../class-names';
import { useTitle } from './use-title';
import './page.css';

interface PageProps {
  /** The heading, and the tab's title. */
  title: string;
  /** Beside the heading, such as a status tag. */
  tags?: ReactNode;
  description?: ReactNode;
  /** Buttons. At most one is primary. */
  actions?: ReactNode;
  back?: { to: string; label: string };
  /** 'narrow' suits a form. 'fill' takes the window's height, and its last child scrolls by itself. */
  layout?: 'wide' | 'narrow' | 'fill';
  children?: ReactNode;
}

/** Every screen's frame. It spaces its children evenly. */
export function Page(props: PageProps): ReactElement {
  const { title, tags, description, actions, back, layout = 'wide', children } = props;
  useTitle(title);
  return (
    <div className={`page page-${layout}`}>
      <header className="page-header">
        <div className="page-heading">
          {back && (
            <Link className="page-back" to={back.to}>
              <ChevronLeftIcon size={14} />
              {back.label}
            </Link>
          )}
          <div className="row">
            <h1>{title}</h1>
            {tags}
          </div>
          {description && <div className="muted">{description}</div>}
        </div>
        {actions && <div className="row page-actions">{actions}</div>}
      </header>
      {children}
    </div>
  );
}

interface SectionProps {
  title?: string;
  description?: ReactNode;
  actions?: ReactNode;
  /** No padding, for a `Table` or an `ItemList` that runs from edge to edge. */
  flush?: boolean;
  className?: string;
  children: ReactNode;
}

/** A card with a heading. */
export function Section({
  title,
  description,
  actions,
  flush,
  className,
  children,
}: SectionProps): ReactElement {
  const headingId = useId();
  return (
    <section className={classNames('section', className)} aria-labelledby={title && headingId}>
      {title && (
        <header className="section-header">
          <div>
            <h2 id={headingId}>{title}</h2>
            {description && <div className="muted small">{description}</div>}
          </div>
          {actions && <div className="row">{actions}</div>}
        </header>
      )}
      <div className={flush ? 'section-flush' : 'section-body'}>{children}</div>
    </section>
  );
}
