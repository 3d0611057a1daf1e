import type { ReactElement, ReactNode } from 'react';
import { Link } from 'react-router-dom';
import { classNames } from '../class-names';
import './item-list.css';

/** A short list inside a flush `Section`, as on the Today page. */
export function ItemList({ children }: { children: ReactNode }): ReactElement {
  return <ul className="item-list">{children}</ul>;
}

interface ItemProps {
  title: ReactNode;
  detail?: ReactNode;
  /** An avatar, an icon or a time. */
  start?: ReactNode;
  /** A tag or a button. */
  end?: ReactNode;
  /** Makes the whole item a link. */
  to?: string;
  className?: string;
}

export function Item({ title, detail, start, end, to, className }: ItemProps): ReactElement {
  return (
    <li className={classNames('item', className)}>
      {start}
      <div className="item-text">
        <div className="item-title">{to ? <Link to={to}>{title}</Link> : title}</div>
        {detail && <div className="muted small">{detail}</div>}
      </div>
      {end && <div className="row item-end">{end}</div>}
    </li>
  );
}
