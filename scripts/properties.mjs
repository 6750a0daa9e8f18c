// Renews the crate's table of CSS properties. It is committed, so that the crate builds without Node.
import { writeFileSync } from 'node:fs';
import { propertyTable } from './lib/property-table.mjs';

writeFileSync(new URL('../src/css/property_table.rs', import.meta.url), propertyTable());
