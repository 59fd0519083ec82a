import compression from 'compression';
import express, { type Router } from 'express';
import swaggerUi from 'swagger-ui-express';
import { contractYaml } from '../../contract/yaml.js';
import { packageFile } from '../../package-files.js';
import type { Contract } from './contract.js';

const PLAY_PAGE_POLICY =
  "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self' data:; connect-src 'self'; " +
  "base-uri 'none'; form-action 'none'; frame-ancestors 'none'";

export const PAGE_PATHS = ['/', '/docs', '/openapi.yaml', '/openapi.json'];

/** What people read in a browser: the play page, Swagger UI and the contract. None needs a key. */
export function pages(contract: Contract): Router {
  let yaml: string | undefined;
  const explorer = {
    customSiteTitle: 'Parlor API',
    // There is one server, which is this one.
    customCss: '.swagger-ui :is(.topbar, .schemes-server-container) { display: none !important }',
    // The default validator is somebody else's server.
    swaggerOptions: {
      url: '../openapi.json',
      validatorUrl: null,
      tryItOutEnabled: true,
      displayRequestDuration: true,
    },
  };

  return express
    .Router()
    .use(compression())
    .get('/openapi.yaml', (_request, response) =>
      response.type('application/yaml').send((yaml ??= contractYaml(contract))),
    )
    .get('/openapi.json', (_request, response) => response.json(contract))
    .use('/docs', swaggerUi.serveFiles(undefined, explorer))
    .get('/docs', swaggerUi.setup(undefined, explorer))
    .use(
      express.static(packageFile('dist/web'), {
        setHeaders(response) {
          response.setHeader('Content-Security-Policy', PLAY_PAGE_POLICY);
          response.setHeader('Referrer-Policy', 'no-referrer');
          response.setHeader('X-Content-Type-Options', 'nosniff');
        },
      }),
    );
}
