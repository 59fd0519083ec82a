export * from '../../scripts/support/processes.js';
