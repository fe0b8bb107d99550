require("./rolldown-runtime.js");let node_timers_promises=require("node:timers/promises");const require_programs=require("./programs.js"),require_errors=require("./errors.js"),require_command=require("./command.js"),require_variables=require("./variables.js"),require_http=require("./http2.js"),require_instance=require("./instance.js"),FIND_PORT=String.raw`
const fs = require('node:fs');
const net = require('node:net');
const [told, command, ...args] = process.argv.slice(1);
const readTable = (name) => (fs.existsSync(name) ? fs.readFileSync(name, 'latin1') : '');
const listPorts = () => Array.from(
  (readTable('/proc/net/tcp') + readTable('/proc/net/tcp6')).matchAll(/(\w+):(\w{4}) \w+:0000 0A /g),
  ([, address, port]) => ({ port: parseInt(port, 16), host: /^0{24}01000000$/.test(address) ? '::1' : '${require_command.n}' }),
);
const before = [...listPorts().map(({ port }) => port), ${`9229,9464`}];
const timer = setInterval(() => {
  const opened = listPorts().filter(({ port }) => !before.includes(port));
  if (opened.length === 0) return;
  clearInterval(timer);
  if (opened.some(({ port }) => port === Number(told))) return;
  net.createServer({ allowHalfOpen: true }, (near) => {
    const far = net.connect({ ...opened[0], allowHalfOpen: true, isDirect: true });
    near.on('error', () => far.destroy()).pipe(far).on('error', () => near.destroy()).pipe(near);
  }).on('error', () => {}).listen(Number(told), '${require_command.n}');
}, 25);
process.on('SIGTERM', () => {});
require('node:child_process').spawn(command, args, { stdio: 'inherit' })
  .on('error', (error) => { console.error(error.message); process.exit(127); })
  .on('exit', (code, signal) => process.exit(code ?? 128 + require('node:os').constants.signals[signal]));`;function locateEndpoint({transport,path,headers},port,variables){return{kind:`remote`,transport,url:`http://${require_command.n}:${port}${require_variables.t(path,variables)}`,headers:require_variables.n(headers,variables)}}function serveAt(port,options){let{command,args,cwd=`/`,env,contained}=options;if(!contained)throw Error(`${command} speaks HTTP, and was to be started outside the sandbox`);let runtime=require_programs.r(command,cwd,env.PATH).filter(path=>!path.startsWith(`/etc/`)),readOnly=[...contained.readOnly??[],...runtime];return{...options,command:process.execPath,args:[`-e`,FIND_PORT,`--`,String(port),command,...args],contained:{...contained,network:!1,serves:port,readOnly},stdoutIsData:!1}}function openOwnHttp(process,remote,receiver){let{subprocess}=process,{origin,pathname}=new URL(remote.url),isStarting=!0,fetchOnceListening=async(input,init)=>{for(;;)try{let response=await fetch(input,init);return isStarting=!1,response}catch(error){if(!isStarting||!(error instanceof TypeError)||require_errors.i(error.cause)!==`ECONNREFUSED`)throw error;await(0,node_timers_promises.setTimeout)(15)}},fail=async fault=>{fault.rule===`server.crash`&&await Promise.race([subprocess.ended.then(()=>ended),(0,node_timers_promises.setTimeout)(2e3,void 0,{ref:!1})]),receiver.fail(fault.with({message:fault.message.replace(origin,pathname)}))},ended=require_instance.r(process,receiver),channel=require_http.n(remote,{receive:message=>receiver.receive(message),fail},fetchOnceListening);return{...channel,evidence:()=>subprocess.log.show(`the end of its output`),async close(){isStarting=!1,subprocess.kill(),await Promise.all([channel.close(`abrupt`),subprocess.stop()])}}}exports.locateEndpoint=locateEndpoint,exports.reservePort=async function reservePort(endpoint,variables){let port=endpoint.port??await require_command.r(),remote=locateEndpoint(endpoint,port,variables);return{env:{PORT:String(port)},serve:options=>serveAt(port,options),open:(process,receiver)=>openOwnHttp(process,remote,receiver),join:receiver=>require_http.n(remote,receiver)}};