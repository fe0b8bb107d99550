// Stands in for the payment service. Like a real one, it pays once for each idempotency key.
import { createServer } from 'node:http';
import { json } from 'node:stream/consumers';

let paid = [];

async function pay(request) {
  const { order, amount } = await json(request);
  const key = request.headers['idempotency-key'];
  const earlier = key && paid.find((each) => each.key === key);
  if (earlier) return earlier.receipt;
  const receipt = { order, refunded: amount };
  paid.push({ key, receipt });
  return receipt;
}

const routes = {
  'POST /refunds': pay,
  'GET /refunds/count': () => paid.length,
  'POST /reset': () => (paid = []),
};

createServer(async (request, response) => {
  const route = routes[`${request.method} ${request.url}`];
  if (route) response.end(JSON.stringify(await route(request)));
  else response.writeHead(404).end();
}).listen(process.env.PORT, '127.0.0.1');
