import { Button } from '@blueprintjs/core';
import { useState, type ReactElement } from 'react';
import { t } from '../../../language/t';
import { useConfirm } from '../../../ui/dialogs/confirm';
import { Dialog } from '../../../ui/dialogs/dialog';
import { Empty, Loaded, Skeleton } from '../../../ui/feedback/loaded';
import { formatDay } from '../../../ui/format';
import { LinkButton } from '../../../ui/inputs/link-button';
import { Section } from '../../../ui/layout/page';
import { Item, ItemList } from '../../../ui/lists/item-list';
import { Amount, formatTotals } from '../amount';
import { OpenPayLines } from '../pay/open-pay-lines';
import { sumByCurrency } from '../sum-by-currency';
import { useSaved } from '../use-saved';
import { usePayRunCloseMutation, usePayRunPreviewQuery } from './month-end.generated';

export function PayStep({ through }: { through: string }): ReactElement {
  const query = usePayRunPreviewQuery({ variables: { through } });
  const owed = query.data?.payRunPreview ?? [];
  const totals = formatTotals(sumByCurrency(owed.map(({ total }) => total)));
  const extent = t('{count, plural, one {# statement} other {# statements}} through {date}: {totals}', {
    count: owed.length,
    date: formatDay(through),
    totals,
  });
  const [teacher, setTeacher] = useState<{ id: string; name: string }>();
  const [closeRun, { loading: isClosing }] = usePayRunCloseMutation({
    variables: { through },
    fetchPolicy: 'no-cache',
  });
  const confirm = useConfirm();
  const saved = useSaved();

  async function close(): Promise<void> {
    const confirmed = await confirm({
      title: t('Close the pay run?'),
      message: t('{extent}. Statements never change. What is approved later goes on the next run.', {
        extent,
      }),
      confirmLabel: t('Close the run'),
    });
    if (!confirmed) return;
    const { data } = await closeRun();
    saved(
      t('{count, plural, one {# statement} other {# statements}} made', {
        count: data?.payRunClose.length ?? 0,
      }),
    );
  }

  return (
    <Section
      flush
      title={t('3. Pay run')}
      description={owed.length > 0 && extent}
      actions={
        owed.length > 0 && <Button text={t('Close the pay run')} disabled={isClosing} onClick={close} />
      }
    >
      <Loaded query={query} skeleton={<Skeleton rows={2} />}>
        {() =>
          owed.length === 0 ? (
            <Empty
              title={t('No pay is waiting')}
              action={<LinkButton to="/money/pay" text={t('See the pay statements')} />}
            />
          ) : (
            <ItemList>
              {owed.map((row) => (
                <Item
                  key={`${row.teacher.id} ${row.total.currency}`}
                  title={row.teacher.name}
                  end={
                    <>
                      <Amount of={row.total} />
                      <Button
                        size="small"
                        text={t('Lines')}
                        aria-label={t('Lines of {teacher}', { teacher: row.teacher.name })}
                        onClick={() => setTeacher(row.teacher)}
                      />
                    </>
                  }
                />
              ))}
            </ItemList>
          )
        }
      </Loaded>
      {teacher && (
        <Dialog title={teacher.name} maxWidth="large" onClose={() => setTeacher(undefined)}>
          <OpenPayLines teacherId={teacher.id} through={through} />
        </Dialog>
      )}
    </Section>
  );
}
