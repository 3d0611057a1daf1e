import { useSchool } from '../../support/school';
import { testEveryCase } from './matrix';

testEveryCase(useSchool(), 'GraphQL');
