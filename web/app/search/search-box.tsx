import { Menu, MenuItem } from '@blueprintjs/core';
import { Omnibar, type ItemListRendererProps, type ItemRendererProps } from '@blueprintjs/select';
import { useState, type ReactElement } from 'react';
import { useNavigate } from 'react-router-dom';
import { useViewer } from '../../apollo/viewer';
import { t } from '../../language/t';
import { matchesSearch } from '../../ui/search-text';
import { actionsFor } from './actions';
import type { SearchResult } from './result';
import { useRecords } from './use-records';
import './search-box.css';

const LIST_ID = 'search-results';
/** As long as the api lets a search be. */
const MAX_LENGTH = 200;

const rowId = (index?: number): string => `${LIST_ID}-${index}`;

function renderRow(result: SearchResult, { handleClick, index, modifiers }: ItemRendererProps): ReactElement {
  return (
    <MenuItem
      key={result.path}
      id={rowId(index)}
      roleStructure="none"
      role="option"
      aria-selected={modifiers.active}
      tabIndex={-1}
      active={modifiers.active}
      icon={result.icon}
      label={result.kind}
      text={
        <>
          <bdi>{result.text}</bdi>{' '}
          {result.detail && <bdi className="search-detail small">{result.detail}</bdi>}
        </>
      }
      onClick={handleClick}
    />
  );
}

interface Props {
  query: string;
  onQueryChange: (query: string) => void;
  onClose: () => void;
}

export function SearchBox({ query, onQueryChange, onClose }: Props): ReactElement {
  const typed = query.trim();
  const { records, searching, problem } = useRecords(typed);
  const results = [...actionsFor(useViewer()).filter(({ text }) => matchesSearch(text, typed)), ...records];
  const [chosenPath, setChosenPath] = useState<string>();
  const active = results.find(({ path }) => path === chosenPath) ?? results[0] ?? null;
  const navigate = useNavigate();

  function search(next: string): void {
    setChosenPath(undefined);
    onQueryChange(next);
  }

  function open({ path, external }: SearchResult): void {
    onClose();
    if (external) window.open(path);
    else void navigate(path);
  }

  function renderList({
    items,
    renderItem,
    itemsParentRef,
  }: ItemListRendererProps<SearchResult>): ReactElement {
    const whileEmpty = searching ? t('Searching…') : t('Nothing matches');
    return (
      <>
        <Menu
          id={LIST_ID}
          role="listbox"
          aria-label={t('Results')}
          aria-busy={searching}
          ulRef={itemsParentRef}
        >
          {items.map(renderItem)}
        </Menu>
        <div className="search-status muted" role="status">
          {problem ?? (items.length === 0 && whileEmpty)}
        </div>
      </>
    );
  }

  return (
    <Omnibar<SearchResult>
      isOpen
      className="search-box"
      query={query}
      onQueryChange={search}
      // Left to itself, the list goes back to its first row whenever it is drawn.
      resetOnQuery={false}
      items={results}
      itemsEqual="path"
      activeItem={active}
      onActiveItemChange={(result) => setChosenPath(result?.path)}
      itemRenderer={renderRow}
      itemListRenderer={renderList}
      onItemSelect={open}
      onClose={onClose}
      overlayProps={{ transitionDuration: 0, transitionName: 'none' }}
      inputProps={{
        placeholder: t('Search for a name or a page'),
        maxLength: MAX_LENGTH,
        role: 'combobox',
        'aria-label': t('Search'),
        'aria-expanded': results.length > 0,
        'aria-controls': LIST_ID,
        'aria-activedescendant': active ? rowId(results.indexOf(active)) : undefined,
      }}
    />
  );
}
