import { showInPlace } from '../../apollo/request-error';
import { useRefetch } from '../../live/hooks';
import { toast } from '../feedback/toast';
import { TIMETABLE_FIELDS } from './fields';

/** For a form that changes the timetable. A refusal, such as a clash, shows in the form, where it can be mended. */
export function useSave(): <Result>(request: Promise<Result>, done: string) => Promise<Result> {
  const refetch = useRefetch();
  return async (request, done) => {
    const result = await request.catch((error: unknown) => Promise.reject(showInPlace(error)));
    refetch(TIMETABLE_FIELDS);
    toast.success(done);
    return result;
  };
}
