export const classPeriods = /* sql */ `
-- Who teaches a class, and when, from a day on. A period lasts until the next one begins.
create table class_periods (
  class_id uuid not null references classes on delete cascade,
  from_date date not null,
  teacher_id uuid not null references users,
  slots jsonb not null,
  time_zone text not null,
  primary key (class_id, from_date)
);
create index class_periods_by_teacher on class_periods (teacher_id);

-- Only the latest slots and zone were stored, so earlier slots are read from the meetings, in the latest zone. Going back
-- week by week, a period ends with each week whose meetings the slots of the weeks after it do not explain.
do $$
declare
  weekdays constant text[] := '{MONDAY,TUESDAY,WEDNESDAY,THURSDAY,FRIDAY,SATURDAY,SUNDAY}';
  series classes;
  week record;
  later_slots jsonb;
begin
  for series in select * from classes loop
    later_slots := series.slots;
    for week in
      select slot_day - extract(isodow from slot_day)::int + 1 as monday,
        jsonb_agg(distinct slot) as slots,
        -- Edits left the others alone, so theirs may be the times of an older timetable.
        coalesce(jsonb_agg(slot) filter (where status <> 'CANCELLED' and not changed_alone), '[]') as certain_slots
      from meetings, lateral (
        select jsonb_build_object(
          'weekday', weekdays[extract(isodow from original_start at time zone series.time_zone)::int],
          'time', coalesce(
            -- A time that a clock change skipped reads later than its slot.
            (select latest ->> 'time' from jsonb_array_elements(series.slots) as latest
             where (slot_day + (latest ->> 'time')::time) at time zone series.time_zone = original_start limit 1),
            to_char(original_start at time zone series.time_zone, 'HH24:MI')
          ),
          'minutes', (extract(epoch from ends_at - starts_at) / 60)::int
        ) as slot
      ) as filled
      where class_id = series.id and slot_day between series.from_date and series.until_date
      group by 1 order by 1 desc
    loop
      continue when later_slots @> week.certain_slots and jsonb_array_length(week.slots) >= (
        select count(*) from jsonb_array_elements(later_slots) as slot
        where week.monday + array_position(weekdays, slot ->> 'weekday') - 1 between series.from_date and series.until_date
      );
      insert into class_periods values (series.id, week.monday + 7, series.teacher_id, later_slots, series.time_zone);
      later_slots := week.slots;
    end loop;
    insert into class_periods values (series.id, series.from_date, series.teacher_id, later_slots, series.time_zone);
  end loop;
end
$$;

-- Each handover begins a period too.
insert into class_periods
select id, handover.before, teacher_id, (
    select slots from class_periods where class_id = classes.id and from_date <= handover.before
    order by from_date desc limit 1
  ), time_zone
from classes, jsonb_to_recordset(earlier_teachers) as handover (before date)
where handover.before > from_date
on conflict do nothing;

-- The join passes over a teacher who never had a meeting, and has since been deleted.
update class_periods set teacher_id = coalesce((
  select users.id
  from classes, jsonb_to_recordset(earlier_teachers) as handover ("teacherId" uuid, before date)
  join users on users.id = handover."teacherId"
  where classes.id = class_periods.class_id and handover.before > class_periods.from_date
  order by handover.before limit 1
), teacher_id);

delete from class_periods using (
  select class_id, from_date, teacher_id = lag(teacher_id) over in_order and slots = lag(slots) over in_order as repeats
  from class_periods window in_order as (partition by class_id order by from_date)
) as period
where period.repeats and (period.class_id, period.from_date) = (class_periods.class_id, class_periods.from_date);

-- teacher_id and time_zone stay, as copies of the last period's.
alter table classes drop column slots, alter column earlier_teachers drop default;
alter table classes alter column earlier_teachers type boolean using earlier_teachers <> '[]';
alter table classes rename column earlier_teachers to handed_over;
alter table classes alter column handed_over set default false;
`;
