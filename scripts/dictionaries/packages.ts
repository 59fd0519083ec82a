import { readFileSync } from 'node:fs';

// By path, because not all of these packages export their data files.
export const readPackageFile = (path: string): Buffer => readFileSync(`node_modules/${path}`);

export const readPackageJson = <T>(path: string): T => JSON.parse(readPackageFile(path).toString()) as T;
