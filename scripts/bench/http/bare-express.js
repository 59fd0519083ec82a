// The floor: Express answering a fixed game, without so much as reading the request's body.
import express from 'express';

const game = JSON.parse(process.env.GAME);

express()
  .disable('etag')
  .post('/v1/games/:id/moves', (_request, response) => response.json(game))
  .listen(0, '127.0.0.1');
