import { useSchool } from '../../support/school';
import { testEveryCase } from './matrix';

// This calls every route, so it finds any that would wait for ever on the embedded engine's one connection.
testEveryCase(useSchool({ engine: 'embedded' }), 'REST');
