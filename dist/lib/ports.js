require("./rolldown-runtime.js");let node_net=require("node:net"),node_path=require("node:path");const HOST=`127.0.0.1`,RELAY=`
const net = require('node:net');
const [dir, ports, served, command, ...args] = process.argv.slice(1);
const outward = (name) => net.connect({ path: dir + '/' + name, allowHalfOpen: true });
let host = '${HOST}';
const inward = () => net.connect({ port: Number(served), host, allowHalfOpen: true });
const link = (near, far) => near.on('error', () => far.destroy()).pipe(far).on('error', () => near.destroy()).pipe(near);
const listen = (port) => new Promise((listening) => {
  net.createServer({ allowHalfOpen: true }, (near) => link(near, outward(port))).listen(Number(port), '${HOST}', listening);
});
const offer = () => {
  const spare = outward('served').on('error', () => {}).once('readable', () => {
    if (spare.read(1) === null) return;
    offer();
    link(spare, inward());
  });
};
const awaitServed = () => {
  host = host === '::1' ? '${HOST}' : '::1';
  const trial = inward().on('error', () => setTimeout(awaitServed, 8)).on('connect', () => { trial.destroy(); offer(); });
};
Promise.all(ports.split(',').filter(Boolean).map(listen)).then(() => {
  process.on('SIGTERM', () => {});
  require('node:child_process').spawn(command, args, { stdio: 'inherit' })
    .on('error', (error) => { console.error(error.message); process.exit(127); })
    .on('exit', (code, signal) => process.exit(code ?? 128 + require('node:os').constants.signals[signal]));
  if (served) awaitServed();
});`;function bridgePorts(ports,served,dir){let servers=ports.map(port=>listener(near=>link(near,(0,node_net.connect)({port,host:HOST,allowHalfOpen:!0}))).listen((0,node_path.join)(dir,String(port))));return served!==void 0&&servers.push(...serve(served,(0,node_path.join)(dir,`served`))),{launcher:servers.length>0?[process.execPath,`-e`,RELAY,`--`,dir,ports.join(),String(served??``)]:[],close(){for(let server of servers)server.close()}}}const forwardToIpv6=port=>listener(near=>link(near,(0,node_net.connect)({port,host:`::1`,allowHalfOpen:!0}))).listen(port,HOST),listener=onSocket=>(0,node_net.createServer)({allowHalfOpen:!0},onSocket).on(`error`,()=>{}).unref();function link(near,far){near.on(`error`,()=>far.destroy()).pipe(far),far.on(`error`,()=>near.destroy()).pipe(near)}function serve(port,path){let clients=[],spares=[],joining=queue=>socket=>{if(queue.push(socket.on(`error`,()=>{}).unref()),clients.length===0||spares.length===0)return;let spare=spares.shift();spare.write(`!`),link(clients.shift(),spare)},front=listener(joining(clients)),back=listener(joining(spares)).once(`connection`,()=>back.listening&&front.listen(port,HOST)).listen(path);return[front,back]}Object.defineProperty(exports,"n",{enumerable:!0,get:function(){return forwardToIpv6}}),Object.defineProperty(exports,"t",{enumerable:!0,get:function(){return bridgePorts}});