import { useParlor } from '../support/parlor.js';
import { breachesOfAnswer, contract, operationOf, parts } from './released-contract.js';
import { API_KEY, SCENARIO } from './scenario.js';
import { callerAt, differences } from './transcript.js';

const parlor = useParlor({ HOST: '127.0.0.1', PARLOR_API_KEYS: `app:${API_KEY}` });
let expected: any[];
let faults: string[];
let call;

beforeAll(() => {
  call = callerAt(parlor.url, API_KEY, (step, answer) => {
    const found = [...differences(expected.shift()?.answer, step.answer), ...breachesOfAnswer(answer)];
    if (found.length > 0) faults.push(`${step.request}: ${found.join('; ')}`);
  });
});

test.each(Object.keys(SCENARIO))('a program written for the release gets the same answers: %s', async (name) => {
  [expected, faults] = [[...parts[name]], []];
  await SCENARIO[name](call).catch((error) => faults.push(error.stack));
  expect(faults).toEqual([]);
  expect(expected).toEqual([]);
});

test('the recording has a success of every released operation', () => {
  const succeeded = Object.values<any>(parts)
    .flat()
    .filter(({ answer }) => answer.status < 300);
  const recorded = succeeded.map(({ request }) => operationOf(...(request.split(' ') as [string, string])).operationId);
  const released = Object.values<any>(contract.paths).flatMap((methods) =>
    Object.values<any>(methods).flatMap((each) => each.operationId ?? []),
  );
  expect(released.filter((id) => !recorded.includes(id))).toEqual([]);
});
