import type { ReactElement } from 'react';
import type { AttentionKind } from '../../apollo/schema.generated';
import { useFormat } from '../../ui/format';
import { Item, ItemList } from '../../ui/lists/item-list';
import type { AttentionLineFragment } from './attention.generated';
import { KINDS } from './kinds';

interface AttentionItemsProps {
  kind: AttentionKind;
  items: readonly AttentionLineFragment[];
}

export function AttentionItems({ kind, items }: AttentionItemsProps): ReactElement {
  const format = useFormat();
  const { linkTo, namesTeacher } = KINDS[kind];
  return (
    <ItemList>
      {items.map((item) => {
        const { meetingId, start, student, className, batchName, teacher, detail } = item;
        const when = kind !== 'CLASS_ENDING' && format.when(start);
        return (
          <Item
            key={`${meetingId} ${student?.id}`}
            to={linkTo(item)}
            title={student ? `${student.name}, ${className}` : `${className}, ${batchName}`}
            detail={[when, namesTeacher && teacher.name, detail].filter(Boolean).join(' · ')}
          />
        );
      })}
    </ItemList>
  );
}
