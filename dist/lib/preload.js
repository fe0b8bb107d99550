const require_rolldown_runtime=require("./rolldown-runtime.js"),require_errors=require("./errors.js"),require_duration=require("./duration.js"),require_fault=require("./fault.js"),require_policy=require("./policy.js"),require_find_plugins=require("./find-plugins.js"),require_environment=require("./environment.js"),require_cleanup=require("./cleanup.js"),require_linked_packages=require("./linked-packages.js"),require_subprocess=require("./subprocess.js"),require_run_program=require("./run-program.js"),require_programs=require("./programs2.js"),require_outdated=require("./outdated.js"),require_folders=require("./folders.js"),require_uv_run=require("./uv-run.js");let node_util=require("node:util"),node_crypto=require("node:crypto"),node_path=require("node:path"),node_fs=require("node:fs");require_rolldown_runtime.i(prepareCommand$3,`prepareCommand`),require_rolldown_runtime.i(prepareBuild$3,`prepareBuild`),require_rolldown_runtime.i(storeOf$1,`storeOf`),require_rolldown_runtime.i(installFromRegistry$1,`installFromRegistry`),require_rolldown_runtime.i(prepare$1,`prepare`),require_rolldown_runtime.i(prepareCommand$2,`prepareCommand`),require_rolldown_runtime.i(supply$1,`supply`),require_rolldown_runtime.i(prepareBuild$2,`prepareBuild`),require_rolldown_runtime.i(prepareCommand$1,`prepareCommand`),require_rolldown_runtime.i(prepareBuild$1,`prepareBuild`);var NoToolchain=class extends require_fault.t{constructor(message,fix){super(`server.install`,message,fix)}};const callsProgram=(line,...names)=>RegExp(`(^|[\\s;&|(])(${names.join(`|`)})\\s`).test(line);var NotInstalled=class extends require_fault.t{place;constructor(message,fix,detail,place){super(`package.install`,message,fix,detail),this.place=place}};const noSuchVersion=(requirement,detail,place)=>new NotInstalled(`no published version fits ${requirement}`,`give a range that a published version fits`,detail,place),WITH_VALUE=/^--?(C|tags|ldflags|gcflags|asmflags|mod|modfile|overlay|p|pgo)$/,go={launchers:/^go$/,prepareCommand:prepareCommand$3,prepareBuild:prepareBuild$3};async function prepareCommand$3({launch,program},{top,toolchain}){if(program!==`go`)return;let{findGo,goModuleAbove}=await Promise.resolve().then(()=>require("./find2.js")),path=[await findGo(goModuleAbove(launch.cwd,top),toolchain)],{built,args}=splitRun(launch.args);if(built.length===0||built.some(word=>/@|\$\{/.test(word)&&!word.startsWith(`-`)))return{...launch,path,env:{...require_environment.s(toolchain.cacheDir),...launch.env}};let file=(0,node_path.join)(toolchain.folderFor(`builds`,launch.cwd,...built),require_programs.r(`server`)),folderFlag=built[0]===`-C`?built.splice(0,2):[],command=[`go`,`build`,...folderFlag,`-buildvcs=false`,`-o`,file,...built],shown=[`go`,`build`,...folderFlag,...built].join(` `);return await toolchain.once(file,()=>toolchain.run({rule:`server.build`,command,shown,cwd:launch.cwd,path})),{...launch,command:file,args,path:[]}}function splitRun([subcommand,...words]){if(subcommand!==`run`)return{built:[],args:[]};let end=words.findIndex((word,index)=>!word.startsWith(`-`)&&!WITH_VALUE.test(words[index-1]??``))+1;for(;words[end-1]?.endsWith(`.go`)&&words[end]?.endsWith(`.go`);)end++;return{built:words.slice(0,end),args:words.slice(end)}}async function prepareBuild$3(line,cwd,{top,toolchain}){let{findGo,goModuleAbove}=await Promise.resolve().then(()=>require("./find2.js")),module=goModuleAbove(cwd,top);if(callsProgram(line,`go`))return{path:[await findGo(module,toolchain)]};let found=module&&await findGo(module,toolchain).catch(error=>void require_fault.n(error));return{path:found?[found]:[]}}async function npmPathFor(bin,toolchain){if(process.platform===`win32`)return[`npm.cmd`,`npm.exe`].some(name=>require_fault.b((0,node_path.join)(bin,name)))?[]:void 0;if(require_fault.b((0,node_path.join)(bin,`npm`)))return toolchain.once(`npm in ${bin}`,async()=>{if(await runs((0,node_path.join)(bin,`npm`)))return[];let original=(0,node_path.join)(bin,`../lib/node_modules/npm/bin`);if(require_fault.b((0,node_path.join)(original,`npm-cli.js`)))return[linksTo(name=>(0,node_path.join)(original,`${name}-cli.js`))];for(let dir of require_environment.l().split(node_path.delimiter))if(await runs((0,node_path.join)(dir,`npm`)))return[linksTo(name=>(0,node_path.resolve)(dir,name))]})}async function runs(npm){return require_fault.b(npm)?!(!(0,node_fs.lstatSync)(npm).isSymbolicLink()&&/^#!.*\bnode\b/.test(require_fault.E(npm)??``))||await require_programs.c(npm)!==void 0:!1}function linksTo(fileOf){let{path}=require_cleanup.n();for(let name of[`npm`,`npx`])(0,node_fs.symlinkSync)(fileOf(name),(0,node_path.join)(path,name));return path}function withNpmReason({message,detail=``}){let reason=/npm (?:error|ERR!) (?!code |syscall |errno |path |A complete)(.+)/.exec(detail)?.[1];return reason?`${message}: ${reason}`:message}function platformName(program,names,{platform,arch}){let name=names[platform];if(name&&(arch===`x64`||arch===`arm64`))return name;throw new require_errors.t(`The gate has no download of ${program} for ${platform} on ${arch}. Put one on PATH.`)}const archiveEnding=({platform})=>platform===`win32`?`zip`:`tar.gz`,PLATFORMS$1={linux:`linux`,darwin:`darwin`,win32:`win`};function nodeArchive(version,machine=process){return`node-v${version}-${platformName(`Node.js`,PLATFORMS$1,machine)}-${machine.arch}.${archiveEnding(machine)}`}const LTS_NAMES=`argon boron carbon dubnium erbium fermium gallium hydrogen iron jod krypton lithium`.split(` `);function rangeOf(text){if(/^(node|latest|current|stable|system|default)$/.test(text))return`*`;if(/^lts(\/(\*|latest))?$/.test(text))return`22 || 24 || 26 || 28 || 30`;let index=LTS_NAMES.indexOf(text.toLowerCase().replace(/^lts[/-]/,``));return index<0?text:String(4+2*index)}function devEngine(manifest,kind,name){let field=manifest?.at(`devEngines`,kind);return field&&[field,...field.items].find(entry=>entry.at(`name`).text===name)}function wantedNode(dir,top){for(let file of require_fault.v(dir,top,`.nvmrc`,`.node-version`)){let text=(require_fault.E(file)??``).split(`
`).map(line=>line.replace(/#.*/,``).trim()).find(line=>line&&!/^\w+\s*=/.test(line));if(text)return{text,range:rangeOf(text),file:require_fault.D(top,file),binding:!0}}for(let file of require_fault.v(dir,top,`package.json`)){let manifest=require_find_plugins.er(file)?.manifest,text=devEngine(manifest,`runtime`,`node`)?.at(`version`).text??manifest?.at(`engines`,`node`).text;if(text)return{text,range:text,file:require_fault.D(top,file),binding:!1}}}const MACHINE=`${process.platform}-${process.arch}`,binOf$1=require_rolldown_runtime.i(root=>process.platform===`win32`?root:(0,node_path.join)(root,`bin`),`binOf`),mirrorOf=({mirrors})=>(mirrors.nodeMirror??`https://nodejs.org/dist`).replace(/(?<!\/)\/+$/,``),majorOf=version=>version.replace(/\..*/,``);function findNode(dir,top,toolchain,purpose){return toolchain.once(`node to ${purpose} ${dir}`,async()=>{let wish=await understood(wantedNode(dir,top),toolchain),satisfies=wish&&(await Promise.resolve().then(()=>require("./semver.js")).then(n=>require_rolldown_runtime.o(n.t(),1))).default.satisfies,fits=({version})=>!wish||satisfies?.(version,wish.range),found=[];for await(let node of candidates(dir,toolchain)){if(fits(node)&&node.hasNpm)return node;found.push(node)}let withoutNpm=found.find(fits);if(withoutNpm&&purpose===`run`)return withoutNpm;let major=withoutNpm&&majorOf(withoutNpm.version);try{return await installNode(wish?.range??`*`,major,toolchain)}catch(error){if(!(error instanceof require_programs.l))throw error;let need=wish?`${wish.file} asks for Node.js ${wish.text}`:`An install needs Node.js with npm`,other=found.find(({hasNpm})=>hasNpm)??(purpose===`run`?found[0]:void 0);if(wish?.binding||!other)throw new require_errors.t(`${need}, which is not here. ${error.message} Or put it on PATH, or set node-mirror.`);return await warnOnce(`${need}, but ${other.version} is used. ${error.message}`,toolchain),other}})}const warnOnce=(text,toolchain)=>toolchain.once(text,async()=>toolchain.progress.log(`warn`,text));async function understood(wish,toolchain){if(!wish||(await Promise.resolve().then(()=>require("./semver.js")).then(n=>require_rolldown_runtime.o(n.t(),1))).default.validRange(wish.range)!==null)return wish;let major=await majorOfLts(wish,toolchain);if(major!==void 0)return{...wish,range:major};let trouble=`${wish.file} asks for Node.js ${wish.text}, which is not a version that the gate knows`;if(wish.binding)throw new require_errors.t(`${trouble}. Write one such as 24 or 24.1.0.`);await warnOnce(`${trouble}, so any is used`,toolchain)}async function majorOfLts({text,file},toolchain){let name=/^lts[/-]([a-z]+|-\d+)$/.exec(text.toLowerCase())?.[1],releases;if(name===void 0)return;try{releases=await toolchain.once(`node releases`,()=>listReleases(mirrorOf(toolchain)))}catch(error){throw error instanceof require_programs.l?new require_errors.t(`${file} asks for Node.js ${text}, which has to be looked up in the list of releases. ${error.message} Or write a number such as 24, or set node-mirror.`):error}let isBack=name.startsWith(`-`),fitting=releases.filter(({lts})=>typeof lts==`string`&&(isBack||lts.toLowerCase()===name));return require_programs.o([...new Set(fitting.map(({version})=>majorOf(version).replace(`v`,``)))])[isBack?Math.abs(Number(name)):0]}async function*candidates(cwd,toolchain){let onPath=require_environment.i(`node`),isOwn=onPath&&(0,node_fs.realpathSync)(onPath)===(0,node_fs.realpathSync)(process.execPath),version=isOwn?process.versions.node:onPath&&await require_programs.c(onPath,cwd);if(version){let npm=require_environment.i(`npm`),path=npm===void 0?void 0:await npmPathFor((0,node_path.dirname)(npm),toolchain);yield{version,path:path??[],hasNpm:path!==void 0}}isOwn||(yield nodeAt((0,node_path.dirname)(process.execPath),process.versions.node,toolchain));let cache=(0,node_path.join)(toolchain.cacheDir,`node`),cached=require_programs.o(require_policy.x(cache).filter(name=>name.endsWith(MACHINE))).map(name=>(0,node_path.join)(cache,name));for(let root of[...require_programs.i(`node`),...cached]){let node=await toolchain.once(`node in ${root}`,()=>nodeIn(root,toolchain));node&&(yield node)}}async function nodeAt(bin,version,toolchain){let npmPath=await npmPathFor(bin,toolchain);return{version,path:[...npmPath??[],bin],hasNpm:npmPath!==void 0}}async function nodeIn(root,toolchain){let version=await require_programs.c((0,node_path.join)(binOf$1(root),require_programs.r(`node`)));return version===void 0?void 0:nodeAt(binOf$1(root),version,toolchain)}async function installNode(range,major,toolchain){let mirror=mirrorOf(toolchain),version=await chooseRelease(range,major,mirror,toolchain),target=(0,node_path.join)(toolchain.cacheDir,`node`,`${version}-${MACHINE}`);return toolchain.once(target,async()=>{let present=await nodeIn(target,toolchain);if(present?.hasNpm)return present;require_programs.n(target,toolchain);let name=nodeArchive(version),[sha256]=String(await require_programs.d(`${mirror}/v${version}/SHASUMS256.txt`)).split(`
`).map(line=>line.trim().split(/\s+\*?/)).find(([,file])=>file===name)??[];if(!sha256)throw new require_programs.l(`The checksums of Node.js ${version} do not list ${name}.`);return await require_folders.t(target,async dir=>{if(await require_programs.s({url:`${mirror}/v${version}/${name}`,sha256,wrapped:!0},dir,toolchain),!(await nodeIn(dir,toolchain))?.hasNpm)throw new require_programs.l(`${name} has no node and npm that run on this machine.`)}),{version,path:[binOf$1(target)],hasNpm:!0}})}async function chooseRelease(range,major,mirror,toolchain){let{default:semver}=await Promise.resolve().then(()=>require("./semver.js")).then(n=>require_rolldown_runtime.o(n.t(),1)),exact=semver.valid(range);if(exact)return exact;let all=await toolchain.once(`node releases`,()=>listReleases(mirror)),sameMajor=all.filter(({version})=>majorOf(version)===`v${major}`);for(let releases of[sameMajor,all.filter(({lts})=>lts),all]){let versions=releases.map(({version})=>version),best=semver.valid(semver.maxSatisfying(versions,range));if(best)return best}throw new require_programs.l(`No release of Node.js matches ${range}.`)}async function listReleases(mirror){let text=String(await require_programs.d(`${mirror}/index.json`));try{return JSON.parse(text).filter(release=>typeof release.version==`string`)}catch{throw new require_programs.l(`The mirror's index.json is not a list of releases.`)}}function storeOf$1({manager},cacheDir){let store=(0,node_path.join)(cacheDir,manager);return manager===`pnpm`?{npm_config_store_dir:store,pnpm_config_store_dir:store}:manager===`yarn`?{YARN_GLOBAL_FOLDER:store,XDG_CACHE_HOME:store}:{}}const isYarnClassic=dir=>!require_fault.E((0,node_path.join)(dir,`yarn.lock`))?.includes(`__metadata:`),manifestIn=dir=>require_find_plugins.er((0,node_path.join)(dir,`package.json`))?.manifest;function managerWithoutLock(dir){return require_fault.b((0,node_path.join)(dir,`pnpm-workspace.yaml`))||devEngine(manifestIn(dir),`packageManager`,`pnpm`)?`pnpm`:manifestIn(dir)?.at(`packageManager`).text?.startsWith(`bun@`)?`bun`:`npm`}const PNPM_FOR_LOCK={5:`7`,6:`8`};function wantedVersion({manager,installDir}){let manifest=manifestIn(installDir),pinned=RegExp(`^${manager}@([\\w.-]+)`).exec(manifest?.at(`packageManager`).text??``)?.[1],range=devEngine(manifest,`packageManager`,manager)?.at(`version`).text?.replace(/\+.*/,``),declared=pinned??range;if(declared!==void 0||manager!==`pnpm`)return declared;let format=/^lockfileVersion: ['"]?(\d+)/m.exec(require_fault.E((0,node_path.join)(installDir,`pnpm-lock.yaml`))??``)?.[1];return PNPM_FOR_LOCK[format??``]}async function managerPackage(project,nodePath){let{manager,installDir}=project;if(manager===`bun`)return;if(manager===`npm`){let range=devEngine(manifestIn(installDir),`packageManager`,`npm`)?.at(`version`).text,present=range&&await require_programs.c(require_environment.i(`npm`,nodePath)??``,installDir);return present&&!(await Promise.resolve().then(()=>require("./semver.js")).then(n=>require_rolldown_runtime.o(n.t(),1))).default.satisfies(present,range)?`npm@${range}`:void 0}let version=wantedVersion(project);if(manager===`yarn`&&!isYarnClassic(installDir))return`@yarnpkg/cli-dist@${version??4}`;if(version||!require_environment.i(manager))return`${manager}@${version??(manager===`yarn`?1:10)}`}function declaredManager(dir){let manifest=manifestIn(dir),field=manifest?.at(`devEngines`,`packageManager`);return manifest?.at(`packageManager`).text?.split(`@`)[0]??(field?.items[0]??field)?.at(`name`).text}function prefixFor(installDir){if(manifestIn(installDir)?.at(`devEngines`).value===void 0)return[];let{path}=require_cleanup.n();return require_fault.b((0,node_path.join)(installDir,`.npmrc`))&&(0,node_fs.copyFileSync)((0,node_path.join)(installDir,`.npmrc`),(0,node_path.join)(path,`.npmrc`)),[`--prefix=${path}`]}function installArguments({manager,locked,installDir}){return manager===`npm`?[...locked?[`ci`]:[`install`,`--no-package-lock`],`--include=dev`,`--no-audit`,`--no-fund`]:manager===`pnpm`?[`install`,locked?`--frozen-lockfile`:`--no-lockfile`]:manager===`bun`?[`install`,locked?`--frozen-lockfile`:`--no-save`]:[`install`,isYarnClassic(installDir)?`--frozen-lockfile`:`--immutable`]}function repeatArguments(project){if(project.manager!==`yarn`)return project.manager!==`npm`||!project.locked?installArguments(project):[`install`,`--no-save`,`--include=dev`,`--no-audit`,`--no-fund`]}const STUCK_MS=45e3;var Stuck=class extends require_fault.t{};const storeOf=({cacheDir})=>(0,node_path.resolve)(require_environment.o(cacheDir).npm_config_cache??``,`_cacache`);async function runUnlessStuck(step,toolchain){let stop=new AbortController,started=Date.now(),downloads=(0,node_path.join)(storeOf(toolchain),`tmp`),timer=setInterval(()=>{let fetchedAt=(0,node_fs.statSync)(downloads,{throwIfNoEntry:!1})?.mtimeMs??0;!(0,node_fs.existsSync)((0,node_path.join)(step.cwd,`node_modules`))&&Date.now()-Math.max(started,fetchedAt)>STUCK_MS&&stop.abort()},1e3);try{await toolchain.run({...step,signal:stop.signal})}catch(error){if(!stop.signal.aborted)throw error;let message=`npm made no progress in choosing versions for ${require_duration.t(STUCK_MS)}, as happens when peer dependencies conflict`;throw new Stuck(require_fault.n(error).rule,message,`make the ranges of the peer dependencies fit together`)}finally{clearInterval(timer)}}function cacheEntriesOf(archive,toolchain){let entry=(folder,hex)=>require_cleanup.t((0,node_path.join)(storeOf(toolchain),folder,hex.slice(0,2),hex.slice(2,4),hex.slice(4)));return[entry(`content-v2/sha512`,(0,node_crypto.hash)(`sha512`,(0,node_fs.readFileSync)(archive))),...[archive,(0,node_path.basename)(archive)].map(path=>entry(`index-v5`,(0,node_crypto.hash)(`sha256`,`pacote:tarball:file:${path}`)))]}const DEPENDENCY_FIELDS=[`dependencies`,`devDependencies`,`optionalDependencies`,`peerDependencies`];function pathDependencies({dir,manifest}){return DEPENDENCY_FIELDS.flatMap(field=>manifest.at(field).members).flatMap(({text=``})=>{let[,path]=/^(?:file:|link:|portal:|(?=\.\.?\/))(.+)$/.exec(text)??[];return path?(0,node_path.resolve)(dir,path):[]})}function withPathDependencies(packages,copy){let byFolder=new Map(packages.map(local=>[local.dir,local]));for(let local of byFolder.values())for(let path of pathDependencies(local).filter(each=>!byFolder.has(each))){copy.addBeside(path);let found=require_find_plugins.er((0,node_path.join)(path,`package.json`));found&&byFolder.set(path,found)}return[...byFolder.values()]}const LOCK_FILES=[[`pnpm-lock.yaml`,`pnpm`],[`yarn.lock`,`yarn`],[`package-lock.json`,`npm`],[`npm-shrinkwrap.json`,`npm`],[`bun.lock`,`bun`],[`bun.lockb`,`bun`]];function findNodeProject(dir,top){let local=require_find_plugins.Mn(dir,top);if(!local)return;let owners=require_fault.k(local.dir,top).filter(folder=>folder===local.dir||isWorkspaceOf(folder,local));for(let installDir of owners){let locks=LOCK_FILES.filter(([name])=>require_fault.b((0,node_path.join)(installDir,name))),declared=locks.length>1?declaredManager(installDir):void 0,lock=locks.find(([,manager])=>manager===declared)??locks[0];if(lock)return{local,installDir,manager:lock[1],locked:!0,top}}let installDir=owners.at(-1)??local.dir;return{local,installDir,manager:managerWithoutLock(installDir),locked:!1,top}}function isWorkspaceOf(folder,member){let path=require_fault.D(folder,member.dir),lock=name=>require_fault.E((0,node_path.join)(folder,name));return lock(`pnpm-lock.yaml`)?.includes(`${path}:`)??lock(`package-lock.json`)?.includes(`"${path}":`)??(require_fault.b((0,node_path.join)(folder,`pnpm-workspace.yaml`))||/"workspaces"\s*:/.test(lock(`package.json`)??``))}function packagesOf({installDir},files){return require_find_plugins.$n(files,[`package.json`]).filter(local=>local.dir===installDir||isWorkspaceOf(installDir,local))}const binFolders=(dir,top)=>require_fault.k(dir,top).map(folder=>(0,node_path.join)(folder,`node_modules/.bin`)).filter(require_fault.y),installedPackage=(dir,name,top)=>require_fault.v(dir,top,(0,node_path.join)(`node_modules`,name,`package.json`))[0],PUBLISHED_FIX=`check the package's name and version, and that its registry can be reached`;function installPublished(ref,how,toolchain){let{spec,runtime=``,install,expectedFile}=how;return toolchain.once(`${ref.registry} ${spec} ${runtime}`,async()=>{if(!require_find_plugins.xr(ref)){let{path}=require_cleanup.n();return await install(path),path}let target=toolchain.folderFor(`servers`,ref.registry,spec,process.platform,process.arch,runtime);return require_fault.y(target)&&!require_fault.b(expectedFile(target))&&require_programs.n(target,toolchain),require_fault.y(target)||await require_folders.t(target,install),target})}function installFromRegistry$1(ref,node,toolchain){let spec=`${ref.name}@${ref.version??`latest`}`,install=async cwd=>{(0,node_fs.writeFileSync)((0,node_path.join)(cwd,`package.json`),JSON.stringify({private:!0,allowScripts:{[ref.name]:!0}}));let command=[`npm`,`install`,`--no-audit`,`--no-fund`,spec];await toolchain.run({rule:`server.install`,command,cwd,path:node.path,fix:PUBLISHED_FIX})},expectedFile=dir=>(0,node_path.join)(dir,`node_modules`,ref.name,`package.json`);return installPublished(ref,{spec,runtime:majorOf(node.version),install,expectedFile},toolchain)}function findBun(dir,top,toolchain){let wanted=[...require_fault.k(dir,top).map(folder=>require_fault.E((0,node_path.join)(folder,`.bun-version`))),...require_find_plugins.Qn(dir,top).map(({manifest})=>/^bun@(.*)/.exec(manifest.at(`packageManager`).text??``)?.[1])].map(text=>/(?<!\d)\d+\.\d+\.\d+/.exec(text??``)?.[0]).find(Boolean);return toolchain.once(`bun ${wanted}`,async()=>{let present=require_environment.i(`bun`);if(present&&(!wanted||await require_programs.c(present)===wanted))return[];let node=await findNode(dir,top,toolchain,`install`),folder=await installFromRegistry$1({registry:`npm`,name:`bun`,version:wanted??`1.5.0`},node,toolchain);return[(0,node_path.join)(folder,`node_modules/.bin`)]})}const callsBun=line=>callsProgram(line,`bun`,`bunx`),YARN={YARN_NODE_LINKER:`node-modules`},PNPM={pnpm_config_optimistic_repeat_install:`false`};async function supplyManager(project,dir,top,toolchain){let{manager,installDir}=project,{path}=await findNode(dir,top,toolchain,`install`),env={...YARN,...PNPM,...storeOf$1(project,toolchain.cacheDir)};if(manager===`bun`)return{env,path:[...await findBun(dir,top,toolchain),...path]};let spec=await managerPackage(project,path);return spec===void 0?{env,path}:{env,path:[await toolchain.once(`${spec} ${path}`,async()=>{let command=[`npm`,`exec`,`--yes`,...prefixFor(installDir),`--package=${spec}`,`--`,`node`,`-p`,`process.env.PATH`],step={rule:`server.install`,shown:`npm exec --package=${spec}`,answers:!0},printed=await toolchain.run({...step,command,cwd:installDir,path});return(0,node_path.dirname)(require_environment.i(manager,printed.trim().split(node_path.delimiter))??manager)}),...path]}}async function managerStep(project,args,toolchain){let{local,top,manager,installDir}=project,{path,env}=await supplyManager(project,local.dir,top,toolchain),needsBun=callsBun(local.manifest.at(`scripts`,`build`).text??``);return{command:[manager,...args],cwd:installDir,env,path:[...needsBun?await findBun(local.dir,top,toolchain):[],...path]}}const UNFINISHED=`.plugin-gate-unfinished`,modulesOf=dir=>(0,node_path.join)(dir,`node_modules`),allDependencies=local=>[...local.dependencies,...local.devDependencies];async function ensureInstalled(project,toolchain,forBuild=!1){let{installDir}=project,copy=toolchain.copies.around(installDir);copy&&await toolchain.once(`review ${installDir}`,async()=>preferUsersPackages(project,copy)),(copy?.state.installs.get(installDir)||!userHasPackages(project,forBuild,copy))&&(toolchain.copies.requireWritable(installDir),await toolchain.once(`install ${installDir}`,()=>copy?installInCopy(project,copy,toolchain):installInPlace(project,toolchain)))}function userHasPackages({local,installDir},forBuild,copy){let toUser=path=>copy?.toUser(path)??path,isFresh=!(0,node_fs.existsSync)(modulesOf(toUser(installDir)));return(0,node_fs.existsSync)((0,node_path.join)(modulesOf(toUser(installDir)),UNFINISHED))||forBuild&&isFresh&&installDir!==local.dir?!1:(forBuild||isFresh?allDependencies(local):local.dependencies).every(name=>installedPackage(toUser(local.dir),name,copy?.root))}function preferUsersPackages(project,copy){let{installDir}=project,packages=packagesOf(project,copy.filesUnder(installDir));withPathDependencies(packages,copy);let install=copy.state.installs.get(installDir);install&&(0,node_fs.existsSync)(modulesOf(copy.toUser(installDir)))&&packages.every(local=>userHasPackages({...project,local},!0,copy))&&(copy.state.forgetInstall(installDir),copy.remove(Object.keys(install.folders)),copy.restore(Object.keys(install.folders)))}async function installInCopy(project,copy,toolchain){let{installDir,local,top}=project,kept=await Promise.resolve().then(()=>require("./kept-install.js")),packages=packagesOf(project,copy.filesUnder(installDir)),node=await findNode(local.dir,top,toolchain,`install`),own=withPathDependencies(packages,copy),key=kept.installKey(project,own,node,dir=>copy.filesUnder(dir)),earlier=copy.state.installs.get(installDir);if(earlier?.key===key&&kept.tidy(earlier)&&kept.isUnchanged(earlier)&&(!kept.hasInstallScripts(own)||await repeatScripts(project,toolchain,copy))){kept.makeProgramsExecutable(project,own,copy),kept.hasInstallScripts(own)&&copy.state.keepInstall(installDir,kept.describe(key,Object.keys(earlier.folders)));return}copy.state.forgetInstall(installDir);let folders=[...new Set([...packages.map(({dir})=>dir),installDir].map(modulesOf))];copy.remove([...folders,...Object.keys(earlier?.folders??{})]),await runManager(project,installArguments(project),toolchain),copy.state.keepInstall(installDir,kept.describe(key,folders))}async function repeatScripts(project,toolchain,copy){let args=repeatArguments(project);if(!args)return!1;try{return await runManager(project,args,toolchain),!0}catch(error){return require_fault.n(error),copy?.restore([project.installDir]),!1}}async function installInPlace(project,toolchain){let{installDir,local,top}=project,packages=[...packagesOf(project,new require_find_plugins.Or(installDir).files),local],folders=[...new Set([...packages.map(({dir})=>dir),installDir].map(modulesOf))];if(!folders.some(require_fault.y)){let drafts=folders.map(require_cleanup.t);try{if(!await installFromLender(project,packages,folders,toolchain)){for(let folder of folders)(0,node_fs.rmSync)(folder,{recursive:!0,force:!0});await runManager(project,installArguments(project),toolchain)}for(let draft of drafts)draft.keep()}finally{for(let draft of drafts)draft.remove()}return require_folders.n(modulesOf(installDir))}let copy=await toolchain.copies.open(require_fault.y((0,node_path.join)(top,`.git`))?top:installDir);await installInCopy({...project,local:{...local,dir:copy.toCopy(local.dir)},installDir:copy.toCopy(installDir),top:copy.toCopy(copy.root)},copy,toolchain);let{addMissingPackages}=await Promise.resolve().then(()=>require("./add-missing.js")),mark=(0,node_path.join)(modulesOf(installDir),UNFINISHED);(0,node_fs.mkdirSync)((0,node_path.dirname)(mark),{recursive:!0}),(0,node_fs.writeFileSync)(mark,``);for(let folder of folders)addMissingPackages(copy.toCopy(folder),folder,copy);(0,node_fs.rmSync)(mark)}async function installFromLender(project,packages,folders,toolchain){let{lender}=toolchain;if(!lender)return!1;let{borrowPackages}=await Promise.resolve().then(()=>require("./borrow.js")),{hasInstallScripts}=await Promise.resolve().then(()=>require("./kept-install.js"));return await borrowPackages(project,folders,toolchain,lender)?!hasInstallScripts(packages)||repeatScripts(project,toolchain):!1}async function runManager(project,args,toolchain){let step={rule:`server.install`,...await managerStep(project,args,toolchain)};toolchain.copies.requireWritable(step.cwd);try{await(project.manager===`npm`&&!project.locked?runUnlessStuck(step,toolchain):toolchain.run(step))}catch(error){if(error instanceof Stuck){toolchain.progress.log(`warn`,`${error.message}, so they are left out of this install`),await toolchain.run({...step,command:[`npm`,...args,`--legacy-peer-deps`]});return}if(!(args[0]===`ci`&&require_fault.n(error).detail?.includes(`npm help ci`))||!lockHasEveryRange(project))throw error;await runManager(project,[`install`,`--no-save`,...args.slice(1)],toolchain)}}function lockHasEveryRange({local,installDir}){let locked=require_policy.S((0,node_path.join)(installDir,`package-lock.json`),[])?.at(`packages`),isSame=field=>(0,node_util.isDeepStrictEqual)(locked?.at(require_fault.D(installDir,local.dir).replace(/^\.$/,``),field).textsByKey,local.manifest.at(field).textsByKey);return[`dependencies`,`devDependencies`].every(isSame)}const BUILD_SCRIPTS=[`build`,`compile`],PACK_SCRIPTS=[`prepack`,`prepare`],scriptOf=({local},name)=>local.manifest.at(`scripts`,name).text,buildScriptOf=(project,among=BUILD_SCRIPTS)=>among.find(name=>scriptOf(project,name)!==void 0),builtIn=require_fault.M(_=>new Set),wasBuilt=({local},toolchain)=>builtIn(toolchain).has(local.dir);function onlyBuilds(project,name){let script=scriptOf(project,name)?.trim()??``;return/^(npm run|(pnpm|yarn|bun)( run)?) build$/.test(script)||script===scriptOf(project,`build`)?.trim()}function filesRunBy(entry){let text=require_fault.E(entry)??``;if(text.length>4e3)return[entry];let loaded=text.matchAll(/\b(?:from|import|require)[ (]{0,2}['"](\.\.?\/[^'"\n]{1,200})['"]/g);return[entry,...Array.from(loaded,([,path=``])=>(0,node_path.resolve)((0,node_path.dirname)(entry),path)).map(path=>[`${path}.js`,(0,node_path.join)(path,`index.js`)].find(require_fault.b)??path)]}function filesNamedBy({dir,manifest}){return[`main`,`bin`,`exports`].flatMap(field=>manifest.at(field).textsBelow).flatMap(({text=``})=>/^[^*]+\.[cm]?js$/.test(text)?(0,node_path.join)(dir,text):[])}const outdatedAmong=(files,{local,top},toolchain)=>files.find(file=>require_outdated.t(file,local.dir,top,toolchain));function runScript(project,name,cwd,outputs,toolchain){return toolchain.once(`${name} ${cwd}`,async()=>{let step=await managerStep(project,[`run`,name],toolchain);toolchain.copies.requireWritable(cwd);let settle=require_cleanup.r(()=>{if(!toolchain.builtFolders.has(cwd))for(let file of outputs())require_outdated.n(file,project.local.dir,toolchain)&&(0,node_fs.utimesSync)(file,0,0)});try{await toolchain.run({...step,rule:`server.build`,cwd}),toolchain.builtFolders.add(cwd)}finally{settle()}})}async function rebuildLinked({local,top},toolchain){for(let dir of require_linked_packages.t([local.dir],top).toReversed()){let linked=findNodeProject(dir,top);linked&&await rebuild(linked,filesNamedBy(linked.local),toolchain)}}async function rebuild(project,outputs,toolchain){let script=buildScriptOf(project),outdated=script&&outdatedAmong(outputs,project,toolchain);script&&outdated&&(await ensureInstalled(project,toolchain,!0),require_outdated.r(outdated,project.local.dir,toolchain),await runScript(project,script,project.local.dir,()=>outputs,toolchain),builtIn(toolchain).add(project.local.dir))}async function rebuildOutdated(project,toolchain){let{local}=project,started=(scriptOf(project,`start`)??``).split(/\s+/).map(word=>(0,node_path.resolve)(local.dir,word));await rebuildLinked(project,toolchain),await rebuild(project,[...filesNamedBy(local),...started],toolchain)}async function tryToBuild(project,entry,toolchain){let{local,installDir}=project;await rebuildLinked(project,toolchain);let unbuilt=()=>{let files=filesRunBy(entry);return files.find(file=>!(0,node_fs.existsSync)(file===entry?file:(0,node_path.dirname)(file)))??outdatedAmong(files,project,toolchain)},script=buildScriptOf(project,[...BUILD_SCRIPTS,...PACK_SCRIPTS]),missing=script&&unbuilt();if(!script||!missing)return;if(await ensureInstalled(project,toolchain,!0),!unbuilt()){builtIn(toolchain).add(local.dir);return}let run=(name,cwd)=>runScript(project,name,cwd,()=>filesRunBy(entry),toolchain),root=installDir===local.dir?void 0:require_find_plugins.er((0,node_path.join)(installDir,`package.json`)),buildsAll=local.dependencies.some(name=>/^(workspace:|\*$)/.test(local.manifest.at(`dependencies`,name).text??``))&&root?.manifest.at(`scripts`,`build`).text&&!(0,node_fs.existsSync)(missing);require_outdated.r(missing,local.dir,toolchain),buildsAll&&await run(`build`,installDir),unbuilt()&&await run(script,local.dir),builtIn(toolchain).add(local.dir),addsToBuild(project,missing)&&await run(`prepack`,local.dir).catch(require_fault.n)}function addsToBuild(project,built){let[folder]=require_fault.D(project.local.dir,built).split(`/`);return(scriptOf(project,`prepack`)?.split(/[\s/'"]+/)??[]).some(word=>word===folder)}async function ensureBuilt(project,entry,toolchain){await tryToBuild(project,entry,toolchain);let script=buildScriptOf(project);if((0,node_fs.existsSync)(entry)||!script)return;let name=require_fault.D(project.local.dir,entry);throw new require_fault.t(`server.build`,`the ${script} script did not make ${name}`,`make it write ${name}, or start the file that it does write`)}const SCRIPTS=/\.[cm]?[jt]s$/,npmPackages={registry:`npm`,asCommand:function asCommand(launch,{plugin}){let own=require_find_plugins.Nn(launch,plugin);return own&&commandOf(own,launch)},prepare:prepare$1,installPacked:async(local,dir,_,context)=>(await Promise.resolve().then(()=>require("./packed2.js"))).installPacked(local,dir,context)};async function prepare$1(launch,{plugin,top,toolchain}){let{name,cwd}=launch,project=require_find_plugins.jn(launch,plugin)?findNodeProject(cwd,top):void 0;project&&await ensureInstalled(project,toolchain,!installedPackage(cwd,name));let node=await findNode(project?.local.dir??plugin.dir,top,toolchain,project?`run`:`install`),dir=project?cwd:await installFromRegistry$1(launch,node,toolchain),manifest=installedPackage(dir,name),command=commandOf(manifest===void 0?void 0:require_find_plugins.er(manifest),launch),bun=command.command===`bun`?await findBun(plugin.dir,top,toolchain):[];return{...command,path:[...bun,...node.path]}}function commandOf(local,launch){let{name,program,args,env,cwd,startsIn}=launch,file=local&&binOf(local,program);if(!file){let wanted=program?`program ${program}`:`program`;throw new require_fault.t(`server.start`,`the package ${name} has no ${wanted}`,`name a package with a bin entry, or use command`)}let interpreter=interpreterOf(file);return{kind:`command`,command:interpreter??file,args:interpreter?[file,...args]:args,env,cwd,startsIn}}function binOf(local,program){let path=(program?local.programs.find(([name])=>name===program):require_find_plugins.Zn(local))?.[1].text;return path?(0,node_path.resolve)(local.dir,path):void 0}function interpreterOf(file){let start=(0,node_fs.existsSync)(file)?require_fault.E(file)?.slice(0,100)??``:``;return/^#!.*\b(tsx|ts-node|bun|deno)\b/.exec(start)?.[1]||(SCRIPTS.test(file)||start===``||/^#!.*\bnode\b/.test(start)?`node`:void 0)}const NEEDS_NODE=/^(node|npm|npx|pnpm|yarn|tsx|ts-node|bunx?)$/,node={launchers:/^(node|npm|npx|pnpm|yarn|tsx|ts-node|bun)$/,installers:/^(npx|npm|pnpm|yarn|bunx?)$/,scripts:SCRIPTS,packages:npmPackages,prepareCommand:prepareCommand$2,supply:supply$1,prepareBuild:prepareBuild$2,isMissingAfterBuild:async function isMissingAfterBuild(file,{top,toolchain}){let project=/\.[cm]?js$/.test(file)?findNodeProject((0,node_path.dirname)(file),top):void 0;return project?(await tryToBuild(project,file,toolchain),!(0,node_fs.existsSync)(file)):!1}};async function prepareCommand$2(command,{plugin,top,toolchain}){let{launch,program,entry,dir}=command,isOurs=require_fault.x(top,dir),project=isOurs&&mayBeNode(command)?findNodeProject(dir,top):void 0;if(!project&&!NEEDS_NODE.test(program))return;project&&await ensureInstalled(project,toolchain),project&&entry?await ensureBuilt(project,entry,toolchain):project&&await rebuildOutdated(project,toolchain);let bins=project?binFolders(project.local.dir,top):[],purpose=/^np[mx]$/.test(program)?`install`:`run`,{path}=await findNode(isOurs?dir:plugin.dir,top,toolchain,purpose);return{...launch,path:[...bins,...path]}}function mayBeNode({languages,isMissing}){return languages.length===0?isMissing:languages.every(language=>language===node)}async function supply$1(text,cwd,{top,toolchain}){let supplied={path:callsBun(text)?[...await findBun(cwd,top,toolchain)]:[],env:{}};for(let manager of[`npm`,`pnpm`,`yarn`]){if(!callsProgram(text,manager))continue;let{path,env}=await supplyManager({...findNodeProject(cwd,top)??{installDir:cwd,locked:!1},manager},cwd,top,toolchain);supplied.path.unshift(...path),Object.assign(supplied.env,env)}return supplied}async function prepareBuild$2(line,cwd,{top,toolchain}){let project=findNodeProject(cwd,top);project&&await ensureInstalled(project,toolchain,!0);let bins=binFolders(cwd,top),manager=project&&await supplyManager(project,cwd,top,toolchain);if(manager)return{...manager,path:[...bins,...manager.path]};let found=callsProgram(line,`node`,`npx`)?await findNode(cwd,top,toolchain,`install`):void 0;return{path:[...bins,...found?.path??[]]}}const PLATFORMS={linux:`unknown-linux-gnu`,darwin:`apple-darwin`,win32:`pc-windows-msvc`};function uvArchive(machine=process){let platform=platformName(`uv`,PLATFORMS,machine);return`uv-${machine.arch===`x64`?`x86_64`:`aarch64`}-${platform}.${archiveEnding(machine)}`}function findUv(toolchain,dir){let required=dir===void 0?void 0:requiredVersion(dir);return toolchain.once(`uv ${required}`,async()=>{let fits=async command=>!required||(await require_run_program.t({command,args:[`cache`,`dir`],cwd:dir,timeoutMs:3e4})).succeeded;if(require_environment.i(`uv`)&&await fits(`uv`))return`uv`;let target=toolchain.folderFor(`uv-program`,required??`0.12.21`,process.platform,process.arch),wasCached=require_fault.y(target);for(let uv of[...require_programs.i(`uv`),target].map(uvIn))if(await require_programs.c(uv)&&await fits(uv))return uv;return wasCached&&require_programs.n(target,toolchain),await install(target,required??`==0.12.21`,toolchain),uvIn(target)})}async function runUv(args,step,toolchain,projectDir){await toolchain.run({...step,rule:`server.install`,command:[await findUv(toolchain,projectDir),...args]})}function requiredVersion(dir){let[required]=require_fault.v(dir,void 0,`uv.toml`,`pyproject.toml`).flatMap(file=>{let table=file.endsWith(`uv.toml`)?[]:[`tool`,`uv`];return require_policy.S(file,[])?.at(...table,`required-version`).text||[]});return required?.replace(/\s/g,``).replace(/^(?=\d)/,`==`)}async function uvPath(toolchain,dir){let uv=await findUv(toolchain,dir);return uv===`uv`?[]:[(0,node_path.dirname)(uv)]}const uvIn=dir=>(0,node_path.join)(dir,require_programs.r(`uv`));async function install(target,requirement,toolchain){let sources=toolchain.mirrors.uvMirror?[fromRelease,fromPackage]:[fromPackage,fromRelease],troubles=[];for(let source of sources)try{return await require_folders.t(target,async dir=>{if(await source(dir,requirement,toolchain),!await require_programs.c(uvIn(dir)))throw new require_programs.l(`The downloaded uv does not run on this machine.`)})}catch(error){if(!(error instanceof require_programs.l||error instanceof require_fault.t))throw error;troubles.push(error.message.replace(/\.?$/,`.`)),toolchain.progress.log(`info`,error.message)}throw new require_errors.t(`A Python server needs uv, which is not here. ${troubles.join(` `)} Put uv on PATH, or set uv-mirror.`)}async function fromRelease(dir,requirement,toolchain){let version=/^(?:==|>=|~=)(\d+\.\d+\.\d+)(,|$)/.exec(requirement)?.[1];if(!version)throw new require_programs.l(`No release is named by ${requirement}.`);let url=`${(toolchain.mirrors.uvMirror??`https://github.com/astral-sh/uv/releases/download`).replace(/(?<!\/)\/+$/,``)}/${version}/${uvArchive()}`,sha256=/^[\da-f]{64}\b/i.exec(String(await require_programs.d(`${url}.sha256`)))?.[0];if(!sha256)throw new require_programs.l(`${uvArchive()}.sha256 holds no checksum.`);await require_programs.s({url,sha256,wrapped:!url.endsWith(`.zip`)},dir,toolchain)}async function fromPackage(dir,requirement,toolchain){let python=require_environment.i(`python3`)??require_environment.i(`python`);if(!python)throw new require_programs.l(`No Python is on PATH to install its package with.`);let{path:cwd}=require_cleanup.n(),command=[python,`-m`,`pip`,`install`,`--only-binary=:all:`,`--no-deps`,`--disable-pip-version-check`,`--target`,`site`,`uv${requirement}`];await toolchain.run({rule:`server.install`,command,cwd});let bin=[`site/bin`,`site/Scripts`].map(name=>(0,node_path.join)(cwd,name)).find(folder=>require_fault.b(uvIn(folder)));if(!bin)throw new require_programs.l(`The Python package of uv holds no program.`);(0,node_fs.cpSync)(bin,dir,{recursive:!0})}const KEEP_BYTECODE={UV_COMPILE_BYTECODE:`1`},GROUP_FLAG=/^--(dev|only-dev|group|only-group|all-groups)(=|$)/,NOT_FOR_PIP=/^--(no-extra|dev|only-dev|no-group|no-default-groups|only-group|all-groups|package|all-packages|python)(=|$)/;async function syncInto(venv,dir,top,toolchain,options={}){let{env,extras=[],reinstall=[]}=options,step={cwd:dir,env:{...KEEP_BYTECODE,UV_PROJECT_ENVIRONMENT:venv,VIRTUAL_ENV:venv,...env}},run=(...args)=>runUv(args,step,toolchain,dir),flags=[...extras,...reinstall.map(name=>`--reinstall-package=${name}`)],noDev=flags.some(flag=>GROUP_FLAG.test(flag))?[]:[`--no-dev`];if(isLocked(dir,top))return run(`sync`,`--frozen`,...noDev,...flags);await run(`venv`,`--allow-existing`,...flags.filter(flag=>flag.startsWith(`--python=`)),venv);let sources=(flags.includes(`--all-packages`)?require_uv_run.n(dir,top).map(member=>member.dir):[dir]).flatMap(project=>sourcesOf(project,dir,flags));await run(`pip`,`install`,...flags.filter(flag=>!NOT_FOR_PIP.test(flag)),...groupsOf(dir,flags),...sources)}function sourcesOf(project,cwd,flags){let file=(0,node_path.join)(project,`pyproject.toml`),requirements=[`--requirement`,require_fault.D(cwd,file)];if(!/^\[(build-system|project\.scripts)\]/m.test(require_fault.E(file)??``))return requirements;let hasExtras=flags.some(flag=>/^--(extra=|all-extras$)/.test(flag));return[`--editable`,require_fault.D(cwd,project),...hasExtras?requirements:[]]}function groupsOf(dir,flags){let declared=require_find_plugins.er((0,node_path.join)(dir,`pyproject.toml`))?.manifest.at(`dependency-groups`).entries??[],isAsked=name=>flags.includes(`--all-groups`)||flags.includes(`--only-group=${name}`)||name===`dev`&&flags.some(flag=>flag===`--dev`||flag===`--only-dev`);return declared.filter(([name])=>isAsked(name)&&!flags.includes(`--no-group=${name}`)).map(([name])=>`--group=${name}`)}function isLocked(dir,top){let isWorkspace=folder=>require_fault.E((0,node_path.join)(folder,`pyproject.toml`))?.includes(`[tool.uv.workspace]`);return require_fault.k(dir,top).some(folder=>require_fault.b((0,node_path.join)(folder,`uv.lock`))&&(folder===dir||isWorkspace(folder)))}function ownProjects(dir,top,copy){let read=folder=>require_find_plugins.er((0,node_path.join)(folder,`pyproject.toml`))??[],sources=require_find_plugins.$n(require_fault.v(dir,top,`pyproject.toml`)).flatMap(local=>local.manifest.at(`tool`,`uv`,`sources`).entries.map(([name,source])=>({local,name,source}))),paths=sources.flatMap(({local,source})=>{let path=source.at(`path`).text;return path?(0,node_path.resolve)(local.dir,path):[]});for(let path of paths)copy.addBeside(path);let memberNames=sources.filter(({source})=>source.at(`workspace`).value).map(({name})=>name),files=memberNames.length>0?copy.filesUnder(top):[],members=require_find_plugins.$n(files,[`pyproject.toml`]).filter(local=>memberNames.some(name=>require_find_plugins.Yn(local,{registry:`pypi`,name}))),frozen=sources.filter(({source})=>{let editable=source.at(`editable`).value;return source.at(`path`).text?editable!==!0:editable===!1});return{all:[...[dir,...paths].flatMap(read),...members],frozen:frozen.map(({name})=>name)}}const venvBin=venv=>(0,node_path.join)(venv,process.platform===`win32`?`Scripts`:`bin`),pythonOf=venv=>(0,node_path.join)(venvBin(venv),require_programs.r(`python`));function findPythonProject(dir,top){return require_fault.k(dir,top).find(folder=>/^\[project\]/m.test(require_fault.E((0,node_path.join)(folder,`pyproject.toml`))??``))}function syncPythonProject(dir,top,toolchain,extras=[]){toolchain.copies.requireWritable(dir);let key=[dir,...extras].join(` `);return toolchain.once(`sync ${key}`,async()=>{let venv=toolchain.folderFor(`venvs`,key),copy=toolchain.copies.around(dir),{all:own=[],frozen=[]}=copy?ownProjects(dir,top,copy):{},leftNothing=(0,node_path.join)(venv,`plugin-gate-left-nothing`),stale=require_fault.b(leftNothing)?frozen:[...frozen,...own.flatMap(({name})=>name??[])],reinstall=require_fault.y(venv)?[...new Set(stale)]:[];(0,node_fs.rmSync)(leftNothing,{force:!0});let sync=env=>syncInto(venv,dir,top,toolchain,{env,extras,reinstall});return require_fault.y(venv)?await fails(sync())&&await fails(sync({UV_OFFLINE:`1`}))&&(toolchain.progress.log(`warn`,`The cached environment of ${dir} could not be updated, so it is made again`),(0,node_fs.rmSync)(venv,{recursive:!0,force:!0}),await sync()):await sync(),copy?own.some(local=>copy.hasOutputIn(local.dir))||(0,node_fs.writeFileSync)(leftNothing,``):hideMetadata(dir),synced.set(dir,venv),venv})}const synced=new Map,syncedEnvironmentOf=dir=>synced.get(dir);function hideMetadata(dir){for(let folder of[dir,(0,node_path.join)(dir,`src`)])for(let name of require_policy.x(folder).filter(each=>each.endsWith(`.egg-info`)))require_folders.n((0,node_path.join)(folder,name))}const fails=async step=>await step.catch(require_fault.n)!==void 0;function pythonPath(program,dir,top,toolchain){return toolchain.once(`${program} for ${dir}`,async()=>{let[file]=require_fault.v(dir,top,`.python-version`),wanted=file&&/^\d+(\.\d+)*(?=\s*$)/m.exec(require_fault.E(file)??``)?.[0],present=require_environment.i(program);if(present&&(!wanted||`${await require_programs.c(present,dir)}.`.startsWith(`${wanted}.`)))return[];let{path}=require_cleanup.n();return await runUv([`venv`,`--no-project`,`--allow-existing`,`--python`,wanted??`3`,`.`],{cwd:path,fix:`put that Python on PATH, or set python-mirror`},toolchain),[venvBin(path)]})}function barePythonPath(toolchain){return toolchain.once(`bare python`,async()=>{let command=require_environment.i(`python3`);if(!command)return[];let{path}=require_cleanup.n(),{succeeded}=await require_run_program.t({command,args:[`-m`,`venv`,`--without-pip`,path],timeoutMs:6e4});return succeeded?[venvBin(path)]:[]})}const pypiPackages={registry:`pypi`,prepare:async function prepare(launch,{plugin,top,toolchain}){let{args,env,cwd,startsIn}=launch,own=require_find_plugins.Nn(launch,plugin),extras=(launch.extras?.match(/[\w.-]+/g)??[]).map(name=>`--extra=${name}`),venv=own?await syncPythonProject(own.dir,top,toolchain,extras):await installFromRegistry(launch,toolchain);return{kind:`command`,command:launch.program??(own&&require_find_plugins.Zn(own)?.[0])??launch.name,args,env,cwd,startsIn,path:[venvBin(venv)]}},installPacked:async(...args)=>(await Promise.resolve().then(()=>require("./packed.js")).then(n=>n.t)).installPacked(...args)};function installFromRegistry(ref,toolchain){let spec=specOf(ref),install=async cwd=>{let step={cwd,env:{...KEEP_BYTECODE,VIRTUAL_ENV:cwd},fix:PUBLISHED_FIX};await runUv([`venv`,`--relocatable`,`--no-project`,`--allow-existing`,`.`],step,toolchain),await runUv([`pip`,`install`,spec],step,toolchain)};return installPublished(ref,{spec,install,expectedFile:pythonOf},toolchain)}function specOf({name,version,extras=``}){return version===void 0||version===`latest`?name+extras:`${name}${extras}${/^\d/.test(version)?`==`:``}${version}`}const listsDependencies=script=>require_fault.E(script)?.includes(`# /// script`)??!1;function cacheDependencies(script,toolchain){return toolchain.once(`dependencies of ${script}`,async()=>{let scratch=require_cleanup.n(),command=[await findUv(toolchain),`sync`,`--script`,script,`--active`],env={VIRTUAL_ENV:(0,node_path.join)(scratch.path,`venv`)};await toolchain.run({rule:`server.install`,command,cwd:scratch.path,env}).catch(require_fault.n),scratch.remove()})}const UV=/^uvx?$/,python={launchers:/^(uvx?|python[\d.]*|py|fastmcp|mcp)$/,installers:UV,scripts:/\.py$/,packages:pypiPackages,prepareCommand:prepareCommand$1,supply:async function supply(text,cwd,{toolchain}){return{path:callsProgram(text,`uv`,`uvx`)?await uvPath(toolchain,cwd):[]}},prepareBuild:prepareBuild$1};async function prepareCommand$1(command,{top,toolchain}){let{launch,program,dir}=command,isPython=command.languages.includes(python);if(!isPython&&!command.isMissing)return;let path=UV.test(program)?await uvPath(toolchain,dir):[],bytecode=UV.test(program)?KEEP_BYTECODE:{},isOurs=require_fault.x(top,dir),flags=program===`uv`?require_uv_run.t(launch.args):[],project=isOurs&&!isSelfContained(command)?require_uv_run.r(flags,dir,top)??findPythonProject(dir,top):void 0;if(project){let venv=await syncPythonProject(project,top,toolchain,flags),env={...bytecode,...launch.env,VIRTUAL_ENV:venv,UV_PROJECT_ENVIRONMENT:venv,UV_NO_SYNC:`1`},fetches=launch.args.some(word=>/^(--with|-w$)/.test(word));return{...launch,env,path:[venvBin(venv),...path],fetches}}return isOurs&&/^python3?$/.test(launch.command)?{...launch,path:await pythonPath(launch.command,dir,top,toolchain)}:isPython?{...launch,env:{...bytecode,...launch.env},path}:void 0}function isSelfContained({launch,program,entry}){return program===`uvx`||program===`uv`&&entry&&listsDependencies(entry)?!0:require_fault.b((0,node_path.resolve)(launch.cwd,launch.command).replace(/\.py$/,``))}async function prepareBuild$1(_line,cwd,{toolchain}){return{path:require_fault.b((0,node_path.join)(cwd,`uv.lock`))?await uvPath(toolchain,cwd):[]}}function programIn(messages){let[only,other]=messages.split(`
`).map(require_duration.x).filter(require_duration.m).filter(({target})=>require_duration.m(target)&&!require_duration.g(target.kind).includes(`custom-build`)).flatMap(({executable})=>typeof executable==`string`?executable:[]);if(only&&!other)return only;throw new require_fault.t(`server.build`,`cargo built ${only?`several programs`:`no program`}`,`name the server with --bin`)}const LANGUAGES=[go,{launchers:/^cargo$/,prepareCommand:async function prepareCommand({launch,program},{top,toolchain}){let[subcommand,...words]=launch.args;if(program!==`cargo`||subcommand!==`run`)return;let end=words.includes(`--`)?words.indexOf(`--`):words.length,flags=words.slice(0,end),manifest=flags.includes(`--manifest-path`)&&flags[flags.indexOf(`--manifest-path`)+1],{findRust,linkCargoSettings}=await Promise.resolve().then(()=>require("./find3.js")),{path,env}=await findRust(manifest?(0,node_path.dirname)((0,node_path.resolve)(launch.cwd,manifest)):launch.cwd,top,toolchain);toolchain.copies.requireWritable(launch.cwd),linkCargoSettings(toolchain);let target=toolchain.folderFor(`builds`,launch.cwd),shown=[`cargo`,`build`,...flags].join(` `),output=await toolchain.once(`${shown} in ${launch.cwd}`,()=>toolchain.run({rule:`server.build`,command:[`cargo`,`build`,`--message-format=json-render-diagnostics`,...flags],shown,cwd:launch.cwd,path,env:{...env,CARGO_TARGET_DIR:target,CARGO_INCREMENTAL:`0`,CARGO_PROFILE_DEV_DEBUG:`false`},answers:!0}));return{...launch,command:programIn(output),args:words.slice(end+1),path:[]}},prepareBuild:async function prepareBuild(line,cwd,{top,toolchain}){let callsCargo=callsProgram(line,`cargo`);if(!callsCargo&&require_fault.v(cwd,top,`Cargo.toml`).length===0)return{path:[]};let{findRust,linkCargoSettings}=await Promise.resolve().then(()=>require("./find3.js"));linkCargoSettings(toolchain);let finding=findRust(cwd,top,toolchain);return callsCargo?finding:await finding.catch(error=>void require_fault.n(error))??{path:[]}}},node,python],PRELOAD_FILES=[[`node.cjs`,`var __create = Object.create;
var __defProp = Object.defineProperty;
var __getOwnPropDesc = Object.getOwnPropertyDescriptor;
var __getOwnPropNames = Object.getOwnPropertyNames;
var __getProtoOf = Object.getPrototypeOf;
var __hasOwnProp = Object.prototype.hasOwnProperty;
var __copyProps = (to, from, except, desc) => {
	if (from && typeof from === "object" || typeof from === "function") {
		for (let key of __getOwnPropNames(from)) if (!__hasOwnProp.call(to, key) && key !== except) {
			desc = __getOwnPropDesc(from, key);
			__defProp(to, key, {
				get: desc && desc.get && !desc.configurable ? desc.get : () => from[key],
				enumerable: !desc || desc.enumerable
			});
		}
	}
	return to;
};
var __toESM = (mod, isNodeMode, target) => (target = mod != null ? __create(__getProtoOf(mod)) : {}, __copyProps(isNodeMode || !mod || !mod.__esModule || !__hasOwnProp.call(mod, "default") ? __defProp(target, "default", {
	value: mod,
	enumerable: true
}) : target, mod));
let node_module = require("node:module");
let node_dns = require("node:dns");
let node_fs = require("node:fs");
let node_net = require("node:net");
let node_os = require("node:os");
let node_tls = require("node:tls");
let node_inspector = require("node:inspector");
let node_path = require("node:path");
let node_url = require("node:url");
let node_worker_threads = require("node:worker_threads");
let node_child_process = require("node:child_process");
let node_timers = require("node:timers");
let node_timers_promises = require("node:timers/promises");
let node_crypto = require("node:crypto");
node_dns = __toESM(node_dns, 1);
node_tls = __toESM(node_tls, 1);
node_child_process = __toESM(node_child_process, 1);
node_timers = __toESM(node_timers, 1);
node_timers_promises = __toESM(node_timers_promises, 1);
node_crypto = __toESM(node_crypto, 1);
const NOT_HTTP = [
	21,
	22,
	25,
	110,
	143,
	389,
	465,
	587,
	993,
	1433,
	1521,
	1883,
	3306,
	5432,
	5672,
	6379,
	7687,
	9092,
	27017
];
const LOCAL = /^(127\\.|::1?$|0\\.0\\.0\\.0$|localhost$)/;
const PUBLIC = "93.184.215.14";
function isOpen(port) {
	const line = new RegExp(\`:\${port.toString(16).toUpperCase().padStart(4, "0")} \\\\S+ 0A \`);
	return ["tcp", "tcp6"].some((table) => (0, node_fs.existsSync)(\`/proc/net/\${table}\`) && line.test((0, node_fs.readFileSync)(\`/proc/net/\${table}\`, "latin1")));
}
function redirect(options) {
	const port = Number(options.port);
	const { host = "localhost" } = options;
	if (!port || options.isDirect || NOT_HTTP.includes(port)) return options;
	return LOCAL.test(host) && isOpen(port) ? options : {
		...options,
		host: "127.0.0.1",
		port: 443
	};
}
function redirectConnections() {
	const { connect } = node_net.Socket.prototype;
	node_net.Socket.prototype.connect = function(...args) {
		const given = Array.isArray(args[0]) ? args[0] : args;
		if (typeof given[0] === "object" && given[0] !== null) given[0] = redirect(given[0]);
		return Reflect.apply(connect, this, args);
	};
	showPublicAddresses();
	const { checkServerIdentity } = node_tls.default;
	node_tls.default.checkServerIdentity = (host, certificate) => (0, node_net.isIP)(host) ? void 0 : checkServerIdentity(host, certificate);
}
function showPublicAddresses() {
	const isMadeUp = (host) => Boolean(host) && !LOCAL.test(host) && !(0, node_net.isIP)(host) && host !== (0, node_os.hostname)();
	const found = {
		address: PUBLIC,
		family: 4
	};
	node_dns.default.lookup = new Proxy(node_dns.default.lookup, { apply(lookUp, self, args) {
		if (!isMadeUp(args[0])) return Reflect.apply(lookUp, self, args);
		process.nextTick(args.at(-1), null, ...args[1]?.all ? [[found]] : [found.address, found.family]);
	} });
	node_dns.default.promises.lookup = new Proxy(node_dns.default.promises.lookup, { apply: async (lookUp, self, args) => {
		if (!isMadeUp(args[0])) return Reflect.apply(lookUp, self, args);
		return args[1]?.all ? [found] : found;
	} });
}
const NOTES = "notes";
const UNSAVED = ".unsaved";
function noteLines(folder, root) {
	if (!node_worker_threads.isMainThread || process.execArgv.includes("-e")) return;
	const unsaved = (0, node_path.join)(folder, \`\${process.pid}\${UNSAVED}\`);
	quietly(() => {
		const session = new node_inspector.Session();
		session.connect();
		session.post("Profiler.enable");
		session.post("Profiler.startPreciseCoverage", {
			callCount: true,
			detailed: true
		});
		const save = () => quietly(() => {
			watcher.close();
			process.off("exit", save);
			const notes = takeNotes(session, (0, node_url.pathToFileURL)((0, node_path.join)(root, "/")).href);
			(0, node_fs.appendFileSync)((0, node_path.join)(folder, NOTES), notes.map((note) => \`\${JSON.stringify(note)}\\n\`).join(""));
			(0, node_fs.rmSync)(unsaved);
		});
		const watcher = (0, node_fs.watch)(folder, (_, name) => name === "save" && save());
		watcher.on("error", () => {}).unref();
		process.on("exit", save);
		(0, node_fs.writeFileSync)(unsaved, "");
	});
}
function quietly(work) {
	try {
		work();
	} catch {}
}
function takeNotes(session, rootUrl) {
	let scripts = [];
	session.post("Profiler.takePreciseCoverage", (_, taken) => {
		scripts = taken.result;
	});
	return scripts.filter(({ url }) => url.startsWith(rootUrl) && !url.includes("/node_modules/", rootUrl.length - 1)).map(({ url, scriptId, functions }) => ({
		url,
		text: /\\.[cm]?tsx?(\\?|$)/.test(url) ? readScript(session, scriptId) : void 0,
		ranges: functions.flatMap(({ ranges }) => ranges.map((each) => [
			each.startOffset,
			each.endOffset,
			each.count
		]))
	}));
}
function readScript(session, scriptId) {
	let text;
	session.post("Debugger.enable");
	session.post("Debugger.getScriptSource", { scriptId }, (_, script) => {
		text = script?.scriptSource;
	});
	return text;
}
function notePrograms(file) {
	const note = (words) => {
		try {
			(0, node_fs.appendFileSync)(file, \`\${JSON.stringify(words)}\\n\`);
		} catch {}
	};
	const wrap = (owner, name, readWords) => {
		const apply = (start, self, args) => {
			note(readWords(args));
			return Reflect.apply(start, self, args);
		};
		Reflect.set(owner, name, new Proxy(Reflect.get(owner, name), { apply }));
	};
	wrap(node_child_process.default.ChildProcess.prototype, "spawn", ([options]) => options.args);
	for (const name of [
		"spawnSync",
		"execFileSync",
		"execSync"
	]) wrap(node_child_process.default, name, ([command, args]) => [command, ...Array.isArray(args) ? args : []]);
}
const MARK = /^[[{]\\t\\r([ \\t]{1,20})\\r/;
function readMark(json) {
	const bits = MARK.exec(json)?.[1];
	return bits === void 0 ? void 0 : Number.parseInt(bits.replaceAll(" ", "0").replaceAll("	", "1"), 2);
}
const ABSENT = /^(err(or)?s?(_?(code|messages?|msg|description))?|fault|warnings?|missing|continue|has_?more|offset|more)$|next|cursor$|continuation/i;
const NOT_DATA = /^(then|catch|toJSON|constructor|prototype|inspect|nodeType|asymmetricMatch|pipe|_zod|_def|[$@~].*|__.*)$/;
const OF_LIST = /^(map|forEach|filter|find(Index|Last)?|some|every|reduce|flatMap|flat|join|sort|toSorted|reverse|push|pop|shift)$/;
const OF_TEXT = /^(to(Locale)?(Lower|Upper)Case|trim(Start|End)?|split|replace(All)?|substr(ing)?|(starts|ends)With|pad(Start|End)|charAt|match(All)?|localeCompare|normalize)$/;
const OF_NUMBER = /^(toFixed|toPrecision|toLocaleString)$/;
const OF_LIST_OR_TEXT = /^(length|slice|includes|indexOf|concat|at)$/;
const DEEPEST_IN_TREE = 8;
const DEEPEST = 14;
const notesOfBlanks = new WeakMap();
function noteReads(file) {
	const written = new Set();
	const { parse } = JSON;
	JSON.parse = (text, reviver) => {
		const value = parse(text, reviver);
		const id = typeof text === "string" ? readMark(text) : void 0;
		if (id === void 0) return value;
		return watch(value, [], (path, use) => {
			const line = \`\${JSON.stringify([
				id,
				path,
				use
			])}\\n\`;
			if (!written.has(line)) (0, node_fs.appendFileSync)(file, line);
			written.add(line);
		});
	};
	const { isArray } = Array;
	Array.isArray = (value) => {
		notesOfBlanks.get(value)?.("asked");
		return isArray(value);
	};
}
function watch(value, path, note) {
	if (typeof value !== "object" || value === null) return value;
	if (Array.isArray(value)) return value.map((item) => watch(item, [...path, 0], note));
	const fields = Object.entries(value).map(([key, field]) => [key, watch(field, [...path, key], note)]);
	const known = Object.fromEntries(fields);
	const proxy = new Proxy(known, {
		get: (_, key) => Object.hasOwn(known, key) ? known[key] : readMissing(key, proxy, path, note),
		ownKeys() {
			note(path, "object");
			return Reflect.ownKeys(known);
		}
	});
	if (fields.length === 0) notesOfBlanks.set(proxy, (use) => note(path, use));
	return proxy;
}
function readMissing(key, owner, path, note) {
	const makeBlank = (step) => {
		note([...path, step]);
		return watch({}, [...path, step], note);
	};
	const actAs = (use, value) => {
		note(path, use);
		const member = value[key];
		return typeof member === "function" ? member.bind(value) : member;
	};
	const names = path.filter((step) => step !== 0);
	const isTooDeep = path.length >= (new Set(names).size === names.length ? DEEPEST : DEEPEST_IN_TREE);
	const makeList = () => isTooDeep ? [] : [makeBlank(0)];
	if (key === Symbol.iterator) return actAs("list", makeList());
	if (key === Symbol.toPrimitive) return (hint) => {
		note(path, hint === "number" ? "number" : "text");
		return 1;
	};
	if (typeof key === "symbol" || key in Object.prototype) return Reflect.get(Object.prototype, key);
	if (OF_LIST.test(key)) return actAs("list", makeList());
	if (OF_TEXT.test(key)) return actAs("text", "invented");
	if (OF_NUMBER.test(key)) return actAs("number", 1);
	if (OF_LIST_OR_TEXT.test(key)) {
		note(path, "sized");
		return key === "length" ? 1 : () => key === "at" ? makeBlank(0) : owner;
	}
	if (isTooDeep || ABSENT.test(key) || NOT_DATA.test(key)) return void 0;
	if (!/^\\d$/.test(key)) return makeBlank(key);
	note(path, { items: Number(key) + 1 });
	return makeBlank(0);
}
const SPEED = 800;
const SHORTEST_LIMIT_MS = 1e3;
function rushTimeLimits(folder) {
	const isRushed = (ms) => Number(ms) >= SHORTEST_LIMIT_MS && (0, node_fs.statSync)(\`\${folder}/rush\`).size > 0;
	const wrap = (owner, name, place) => {
		const apply = (set, self, args) => {
			if (isRushed(args[place])) args[place] = Math.ceil(args[place] / SPEED);
			return Reflect.apply(set, self, args);
		};
		Reflect.set(owner, name, new Proxy(Reflect.get(owner, name), { apply }));
	};
	wrap(globalThis, "setTimeout", 1);
	wrap(node_timers.default, "setTimeout", 1);
	wrap(node_timers_promises.default, "setTimeout", 0);
	wrap(AbortSignal, "timeout", 0);
	wrap(node_net.Socket.prototype, "setTimeout", 0);
	let hasConnected = false;
	node_net.Socket.prototype.connect = new Proxy(node_net.Socket.prototype.connect, { apply(connect, self, args) {
		if (!hasConnected) (0, node_fs.appendFileSync)(\`\${folder}/notes\`, "\\"connects\\"\\n");
		hasConnected = true;
		return Reflect.apply(connect, self, args);
	} });
}
const START = Date.parse("2026-01-15T12:00:00Z");
const READS_PER_MS = 1e3;
const MS_BETWEEN_CALLS = 2e3;
const isAnswer = (chunk) => typeof chunk === "string" && /"(result|error)": ?\\{/.test(chunk) && !/"(tools|capabilities)": ?[[{]/.test(chunk);
function freezeClock() {
	let waitedUntil = START;
	let reads = 0;
	const now = () => waitedUntil + Math.floor(reads++ / READS_PER_MS);
	Date.now = now;
	globalThis.Date = new Proxy(Date, {
		construct: (date, args, target) => Reflect.construct(date, args.length > 0 ? args : [now()], target),
		apply: () => new Date().toString()
	});
	Date.prototype.constructor = Date;
	const write = node_net.Socket.prototype.write;
	node_net.Socket.prototype.write = function(...args) {
		if (this.fd === 1 && isAnswer(args[0])) waitedUntil += MS_BETWEEN_CALLS;
		return Reflect.apply(write, this, args);
	};
	return (ms) => {
		let due = waitedUntil;
		return () => {
			due += Math.ceil(ms);
			waitedUntil = Math.max(waitedUntil, due);
		};
	};
}
function seedRandomness() {
	const stream = node_crypto.default.createCipheriv("aes-128-ctr", Buffer.alloc(16), Buffer.alloc(16));
	const takeBytes = (size) => stream.update(Buffer.alloc(size));
	const fill = (view) => {
		new Uint8Array(view.buffer, view.byteOffset, view.byteLength).set(takeBytes(view.byteLength));
		return view;
	};
	const randomUUID = () => takeBytes(15).toString("hex").replace(/(.{8})(.{4})(.{3})(.{3})(.{12})/, "$1-$2-4$3-8$4-$5");
	let state = 20260115;
	Math.random = () => {
		state = state * 48271 % 0x7fffffff;
		return state / 0x7fffffff;
	};
	const { randomBytes, randomFillSync } = node_crypto.default;
	Object.assign(node_crypto.default, {
		randomUUID,
		randomBytes: (size, done) => done ? randomBytes(size, done) : takeBytes(size),
		randomFillSync: (view, ...range) => range.length === 0 && ArrayBuffer.isView(view) ? fill(view) : randomFillSync(view, ...range)
	});
	Object.assign(node_crypto.default.webcrypto, {
		randomUUID,
		getRandomValues: fill
	});
}
const isSleep = (callback, args) => callback.name === "" && args.length === 0 && String(callback).includes("[native code]");
function wrapTimers(speed, onTimer) {
	const wrap = (timer) => new Proxy(timer, { apply(set, self, [callback, ms, ...rest]) {
		if (typeof callback !== "function") return Reflect.apply(set, self, [callback]);
		const onFire = onTimer?.(Number(ms) || 1);
		function fire(...args) {
			if (this.hasRef()) onFire?.();
			Reflect.apply(callback, this, args);
		}
		return Reflect.apply(set, self, [
			fire,
			isSleep(callback, rest) ? ms / speed || 0 : ms,
			...rest
		]);
	} });
	globalThis.setTimeout = wrap(setTimeout);
	globalThis.setInterval = wrap(setInterval);
	node_timers_promises.default.setTimeout = new Proxy(node_timers_promises.default.setTimeout, { apply: (sleep, self, [ms, ...rest]) => Reflect.apply(sleep, self, [ms / speed || 0, ...rest]).finally(onTimer?.(Number(ms) || 1)) });
}
const SLEEP_SPEED = 20;
const { PLUGIN_GATE_API: apiFolder, PLUGIN_GATE_HURRY: hurries, PLUGIN_GATE_STEADY: isSteady } = process.env;
if (apiFolder) {
	redirectConnections();
	noteReads(\`\${apiFolder}/notes\`);
}
const { PLUGIN_GATE_LINES: linesFolder, PLUGIN_GATE_CODE: ownCode, PLUGIN_GATE_PROGRAMS: programsFile } = process.env;
if (linesFolder && ownCode) noteLines(linesFolder, ownCode);
if (programsFile) notePrograms(programsFile);
if (apiFolder && hurries) rushTimeLimits(apiFolder);
if (isSteady) seedRandomness();
if (isSteady || hurries) wrapTimers(hurries ? SLEEP_SPEED : 1, isSteady ? freezeClock() : void 0);
(0, node_module.syncBuiltinESMExports)();
`],[`gate_connections.py`,`"""The stand-in listens on ports 80 and 443 of the loopback. This leads there what is meant for any other address or port."""

from __future__ import annotations

import re
import socket
import ssl
from pathlib import Path
from typing import Any

# Databases, mail and the like, whose clients should find nobody there. node-connections.ts has the same list.
NOT_HTTP = (21, 22, 25, 110, 143, 389, 465, 587, 993, 1433, 1521, 1883, 3306, 5432, 5672, 6379, 7687, 9092, 27017)
# Some servers refuse a host that is not public. The sandbox has no route to this address, or to any other.
PUBLIC = "93.184.215.14"


def is_open(port: int) -> bool:
    """Whether a process of the sandbox listens on that port."""
    tables = Path("/proc/net").glob("tcp*")
    return any(re.search(rf":{port:04X} \\S+ 0A ", table.read_text()) for table in tables)


def redirect_connections() -> None:
    connect = socket.socket.connect
    look_up = socket.getaddrinfo

    def connect_to_stand_in(self: socket.socket, address: Any) -> None:
        if self.family == socket.AF_INET and self.type == socket.SOCK_STREAM and address[1] not in NOT_HTTP:
            is_elsewhere = re.fullmatch(r"(?!127\\.|0\\.)[\\d.]+", address[0])
            if is_elsewhere or not is_open(address[1]):
                address = ("127.0.0.1", 443)
        connect(self, address)

    def look_up_as_public(host: Any, *args: Any, **options: Any) -> Any:
        name = host.decode() if isinstance(host, bytes) else host or ""
        is_made_up = re.search(r"\\.[a-z]", name, re.IGNORECASE)
        return look_up(PUBLIC if is_made_up else host, *args, **options)

    socket.socket.connect = connect_to_stand_in  # type: ignore[method-assign, assignment]
    vars(socket).update(getaddrinfo=look_up_as_public)


def trust(certificate: str) -> None:
    """Code that names its own authorities, such as certifi's, ignores the variables that name ours."""
    load = ssl.SSLContext.load_verify_locations

    def load_ours_too(self: ssl.SSLContext, *args: Any, **options: Any) -> None:
        load(self, *args, **options)
        load(self, certificate)

    ssl.SSLContext.load_verify_locations = load_ours_too  # type: ignore[method-assign]
`],[`gate_lines.py`,`"""Notes each line of the plugin's own modules when it first runs, so that a process that is killed loses none."""

from __future__ import annotations

import contextlib
import dis
import json
import os
import sys
import threading
from types import CodeType, FrameType
from typing import Any

# Python names a use for 0, 1, 2 and 5, so no debugger or coverage tool wants this one.
TOOL_ID = 4


class Notes:
    def __init__(self, folder: str, root: str) -> None:
        self.path = os.path.join(folder, "notes")
        self.root = os.path.join(root, "")
        self.own: dict[str, str | None] = {}
        self.reached: set[tuple[str, int]] = set()

    def enter(self, code: CodeType) -> bool:
        """Says whether the code is the plugin's own. For such a module, notes which lines have code."""
        if code.co_filename not in self.own:
            self.own[code.co_filename] = self.find_own(code.co_filename)
        file = self.own[code.co_filename]
        if file and code.co_name == "<module>":
            self.write({"file": file, "lines": list_lines(code)})
        return file is not None

    def find_own(self, name: str) -> str | None:
        if not name.endswith(".py") or "site-packages" in name or name.startswith(os.path.dirname(os.__file__)):
            return None
        file = os.path.abspath(name)
        return file if file.startswith(self.root) else None

    def reach(self, code: CodeType, line: int) -> None:
        if (code.co_filename, line) not in self.reached:
            self.reached.add((code.co_filename, line))
            self.write({"file": self.own[code.co_filename], "reached": [line]})

    def write(self, note: dict[str, object]) -> None:
        # A failure to count must not change what the server does.
        with contextlib.suppress(OSError), open(self.path, "ab", buffering=0) as notes:
            notes.write(json.dumps(note).encode() + b"\\n")


def list_lines(code: CodeType) -> list[int]:
    own = [line for _, line in dis.findlinestarts(code) if line]
    return own + [line for inner in code.co_consts if isinstance(inner, CodeType) for line in list_lines(inner)]


def monitor(notes: Notes, monitoring: Any) -> None:
    def on_start(code: CodeType, _offset: int) -> object:
        if notes.enter(code):
            monitoring.set_local_events(TOOL_ID, code, monitoring.events.LINE)
        return monitoring.DISABLE

    def on_line(code: CodeType, line: int) -> object:
        notes.reach(code, line)
        return monitoring.DISABLE

    monitoring.use_tool_id(TOOL_ID, "plugin-gate")
    monitoring.register_callback(TOOL_ID, monitoring.events.PY_START, on_start)
    monitoring.register_callback(TOOL_ID, monitoring.events.LINE, on_line)
    monitoring.set_events(TOOL_ID, monitoring.events.PY_START)


def trace(notes: Notes) -> None:
    def on_line(frame: FrameType, event: str, _argument: object) -> Any:
        if event == "line":
            notes.reach(frame.f_code, frame.f_lineno)
        return on_line

    def on_call(frame: FrameType, _event: str, _argument: object) -> Any:
        # This runs for every call in the process, and nearly all are of files that are known to be foreign.
        if notes.own.get(frame.f_code.co_filename, "") is None:
            return None
        return on_line if notes.enter(frame.f_code) else None

    threading.settrace(on_call)
    sys.settrace(on_call)


def note_lines(folder: str, root: str) -> None:
    """Only modules under \`root\` count. Before Python 3.12 there is only the slower way."""
    notes = Notes(folder, root)
    monitoring = getattr(sys, "monitoring", None)
    if monitoring:
        monitor(notes, monitoring)
    else:
        trace(notes)
`],[`gate_programs.py`,`"""Notes each program that the code starts, as one JSON list a line."""

from __future__ import annotations

import contextlib
import json
import sys
from typing import Any


def note_programs(path: str) -> None:
    def on_event(event: str, arguments: tuple[Any, ...]) -> None:
        if event not in ("subprocess.Popen", "os.system"):
            return
        given = arguments[1] if event == "subprocess.Popen" else arguments[0]
        words = given if isinstance(given, (list, tuple)) else [given]
        # A failure to note must not change what the server does.
        with contextlib.suppress(OSError), open(path, "a") as notes:
            notes.write(json.dumps([str(word) for word in words]) + "\\n")

    sys.addaudithook(on_event)
`],[`gate_reads.py`,`"""Notes how code reads a marked answer. What the answer lacks is played by an object that fits any use."""

from __future__ import annotations

import json
import re
from collections.abc import Callable, Iterator
from typing import Any

# As mark.ts writes it.
MARK = re.compile(r"[\\[{]\\t\\r([ \\t]{1,20})\\r")
# Fields whose presence means trouble, or another page. node-reads.ts has the same list.
ABSENT = re.compile(
    r"^(err(or)?s?(_?(code|messages?|msg|description))?|fault|warnings?|missing|continue|has_?more|offset|more)$"
    r"|next|cursor$|continuation",
    re.IGNORECASE,
)
SUCCESS = re.compile(r"ok|success(ful)?|succeeded|completed?|done|finished|ready|200|0", re.IGNORECASE)
KINDS = {dict: "object", list: "list", bool: "boolean", int: "number", float: "number", str: "text"}
# Code that walks a tree would never reach its end. There the names in a path repeat.
DEEPEST_IN_TREE = 8
DEEPEST = 14


def note_reads(file: str) -> None:
    loads = json.loads
    written: set[str] = set()

    def loads_watched(s: Any, **options: Any) -> Any:
        value = loads(s, **options)
        mark = MARK.match(s if isinstance(s, str) else bytes(s[:30]).decode("latin1"))
        if not mark:
            return value
        number = int(mark[1].replace(" ", "0").replace("\\t", "1"), 2)

        def note(path: list[Any], use: Any) -> None:
            line = json.dumps([number, path, use]) + "\\n"
            if line not in written:
                written.add(line)
                with open(file, "a", encoding="utf-8") as notes:
                    notes.write(line)

        return watch(value, [], note)

    vars(json).update(loads=loads_watched)


def is_too_deep(path: list[Any]) -> bool:
    names = [step for step in path if isinstance(step, str)]
    return len(path) >= (DEEPEST if len(set(names)) == len(names) else DEEPEST_IN_TREE)


def watch(value: Any, path: list[Any], note: Callable[[list[Any], Any], None]) -> Any:
    if isinstance(value, list):
        return [watch(item, [*path, 0], note) for item in value]
    if isinstance(value, str) and value.startswith("invented"):
        text = Text(value)
        text._blank = watch({}, path, note)
        return text
    if not isinstance(value, dict):
        return value
    watched = (Watched if value else Blank)({key: watch(field, [*path, key], note) for key, field in value.items()})
    watched._path = path
    watched._note = note
    return watched


class Text(str):
    """A value that was made a text for want of a sign, and may yet be read as an object."""

    _blank: Watched

    def get(self, key: Any, default: Any = None) -> Any:
        return self._blank.get(key, default)

    def __getitem__(self, key: Any) -> Any:
        return self._blank[key] if isinstance(key, str) else str.__getitem__(self, key)


class Watched(dict):  # type: ignore[type-arg]
    """A part of the answer that is known to be an object."""

    _path: list[Any]
    _note: Callable[[list[Any], Any], None]

    def _use(self, use: Any) -> None:
        self._note(self._path, use)

    def _make_blank(self, step: Any, use: Any = None) -> Any:
        self._note([*self._path, step], use)
        return watch({}, [*self._path, step], self._note)

    def _is_absent(self, key: Any) -> bool:
        return is_too_deep(self._path) or bool(ABSENT.search(str(key)))

    def __missing__(self, key: Any) -> Any:
        if isinstance(key, slice):
            self._use("sized")
            return self
        if self._is_absent(key):
            self._make_blank(str(key), "null")
            return None
        if isinstance(key, int):
            self._use({"items": key + 1})
        return self._make_blank(0 if isinstance(key, int) else str(key))

    def __contains__(self, key: Any) -> bool:
        return dict.__contains__(self, key) or (not self._is_absent(key) and self[key] is not None)

    def get(self, key: Any, default: Any = None) -> Any:
        if dict.__contains__(self, key) or self._is_absent(key):
            self._use("object")
            return dict.get(self, key, default)
        return self._make_blank(str(key), KINDS.get(type(default)))


class Blank(Watched):
    """A part of which nothing is known yet."""

    def __getattribute__(self, name: str) -> Any:
        # \`isinstance\` looks at this when it is asked about anything but a dict.
        if name == "__class__":
            self._use("sized")
        return super().__getattribute__(name)

    def __getattr__(self, name: str) -> Any:
        if name.startswith("_") or not (hasattr(str, name) or hasattr(list, name)):
            raise AttributeError(name)
        self._use("text" if hasattr(str, name) else "list")
        return getattr("invented" if hasattr(str, name) else list(self), name)

    def __iter__(self) -> Iterator[Any]:
        return iter([] if is_too_deep(self._path) else [self._make_blank(0)])

    def keys(self) -> Any:
        self._use("object")
        return []

    def items(self) -> Any:
        self._use("object")
        return []

    def values(self) -> Any:
        return [self._make_blank("1001")]

    def __bool__(self) -> bool:
        return True

    def __len__(self) -> int:
        self._use("sized")
        return 1

    def __hash__(self) -> int:  # type: ignore[override]
        return id(self)

    def __eq__(self, other: object) -> bool:
        is_success = isinstance(other, (str, int)) and bool(SUCCESS.fullmatch(str(other)))
        # A count is compared with 0 in order to find that there is nothing.
        if not is_success or (other == 0 and not re.search("code|status", str(self._path[-1:]), re.IGNORECASE)):
            return False
        self._use({"is": other})
        return True

    def __ne__(self, other: object) -> bool:
        if isinstance(other, (str, int)) and other:
            self._use({"is": other})
            return False
        return not self == other

    def __str__(self) -> str:
        self._use("text")
        return "invented"

    def __format__(self, form: str) -> str:
        return format(int(self), form) if form.endswith(tuple("dfge%,")) else format(str(self), form)

    def __int__(self) -> int:
        self._use("number")
        return 1

    __index__ = __int__

    def __float__(self) -> float:
        return float(int(self))


def make_operator(name: str) -> Callable[..., Any]:
    def operate(self: Blank, *others: Any) -> Any:
        other = others[0] if others else 1
        if isinstance(other, (str, list)):
            self._use(KINDS.get(type(other)))
            return other
        return getattr(float(self), name)(*[float(each) if isinstance(each, Blank) else each for each in others])

    return operate


for operator in (
    "add",
    "radd",
    "sub",
    "rsub",
    "mul",
    "rmul",
    "truediv",
    "floordiv",
    "mod",
    "lt",
    "le",
    "gt",
    "ge",
    "round",
):
    setattr(Blank, f"__{operator}__", make_operator(f"__{operator}__"))
`],[`gate_rush.py`,`"""While the stand-in leaves a request unanswered, time limits run out sooner. That shows at once whether there is one."""

from __future__ import annotations

import asyncio
import selectors
import socket
import time
from pathlib import Path
from typing import Any

# node-rush.ts has the same.
SPEED = 800
# A shorter wait is a tick or a pause, and no limit on a request.
SHORTEST_LIMIT = 0.5


def rush_time_limits(folder: str) -> None:
    set_timeout = socket.socket.settimeout
    connect = socket.socket.connect
    select = selectors.DefaultSelector.select
    skipped = 0.0
    has_connected = False

    def shorten(seconds: float | None) -> float | None:
        is_rushed = seconds is not None and seconds >= SHORTEST_LIMIT and Path(folder, "rush").stat().st_size > 0
        return seconds / SPEED if seconds and is_rushed else seconds

    def select_and_skip_ahead(self: selectors.DefaultSelector, timeout: float | None = None) -> Any:
        nonlocal skipped
        brief = shorten(timeout)
        events = select(self, brief)
        if timeout and brief and not events:
            skipped += timeout - brief
        return events

    def connect_and_note(self: socket.socket, address: Any) -> None:
        """Tells the gate that the requests come from here, and not from a program in another language."""
        nonlocal has_connected
        if not has_connected:
            with Path(folder, "notes").open("a") as notes:
                notes.write('"connects"\\n')
        has_connected = True
        # The default limit of new sockets is set without a call of settimeout.
        self.settimeout(self.gettimeout())
        connect(self, address)

    replacements: list[tuple[type, str, Any]] = [
        (socket.socket, "settimeout", lambda self, seconds: set_timeout(self, shorten(seconds))),
        (socket.socket, "connect", connect_and_note),
        (selectors.DefaultSelector, "select", select_and_skip_ahead),
        (asyncio.BaseEventLoop, "time", lambda _: time.monotonic() + skipped),
    ]
    for owner, name, replacement in replacements:
        setattr(owner, name, replacement)
`],[`gate_sleeps.py`,`"""A server that waits before it tries again, or polls, would hold up the run. Its time limits stay as they are."""

from __future__ import annotations

import asyncio
import time
from typing import Any

SPEED = 20


def shorten_sleeps() -> None:
    sleep = time.sleep
    async_sleep = asyncio.sleep

    async def sleep_briefly(delay: float, result: Any = None) -> Any:
        return await async_sleep(delay / SPEED, result)

    vars(time).update(sleep=lambda seconds: sleep(seconds / SPEED))
    vars(asyncio).update(sleep=sleep_briefly)
`],[`gate_steady.py`,`"""Gives every run the same time and the same random values, so that a call comes to the same answer."""

from __future__ import annotations

import asyncio
import gc
import os
import random
import time
from datetime import datetime, timezone, tzinfo
from typing import Any

# node-steady.ts starts at the same moment.
START = datetime(2026, 1, 15, 12, tzinfo=timezone.utc).timestamp()
# Code that spins until some time has passed must get there in the end, and a duration must not be zero.
SECONDS_PER_READ = 1e-6


class Clock:
    """Stands still, but for the time that the code sleeps."""

    def __init__(self) -> None:
        self.seconds = START

    def read(self) -> float:
        self.seconds += SECONDS_PER_READ
        return self.seconds

    def reach(self, due: float) -> None:
        self.seconds = max(self.seconds, due)


def freeze_clock() -> None:
    clock = Clock()
    sleep = time.sleep
    async_sleep = asyncio.sleep

    def sleep_and_count(seconds: float) -> None:
        due = clock.seconds + seconds
        sleep(seconds)
        clock.reach(due)

    async def async_sleep_and_count(delay: float, result: Any = None) -> Any:
        due = clock.seconds + delay
        await async_sleep(delay)
        clock.reach(due)
        return result

    def now(cls: type[datetime], tz: tzinfo | None = None) -> datetime:
        return cls.fromtimestamp(round(clock.read(), 3), tz)

    def utcnow(cls: type[datetime]) -> datetime:
        return now(cls, timezone.utc).replace(tzinfo=None)

    vars(time).update(time=clock.read, time_ns=lambda: int(clock.read() * 1e9), sleep=sleep_and_count)
    vars(asyncio).update(sleep=async_sleep_and_count)
    # The class refuses new methods, and a subclass in its place would break the type checks of libraries.
    gc.get_referents(vars(datetime))[0].update(now=classmethod(now), utcnow=classmethod(utcnow))


def seed_randomness() -> None:
    random.seed(0)
    source = random.Random(1)
    # Both uuid and secrets take their bytes from here.
    vars(os).update(urandom=source.randbytes)
    vars(random).update(_urandom=source.randbytes)
`],[`sitecustomize.py`,`"""Runs inside the sandbox, before the code of every Python process. Variables say what it is to do."""

import os

if "PLUGIN_GATE_API" in os.environ:
    import gate_connections
    import gate_reads
    import gate_rush
    import gate_sleeps

    gate_connections.redirect_connections()
    gate_connections.trust(os.environ["PLUGIN_GATE_API"] + "/authority.pem")
    gate_reads.note_reads(os.environ["PLUGIN_GATE_API"] + "/notes")
    if "PLUGIN_GATE_HURRY" in os.environ:
        gate_sleeps.shorten_sleeps()
        gate_rush.rush_time_limits(os.environ["PLUGIN_GATE_API"])

if "PLUGIN_GATE_STEADY" in os.environ:
    import gate_steady

    # After the sleeps are shortened, so that the clock counts them in full.
    gate_steady.freeze_clock()
    gate_steady.seed_randomness()

if "PLUGIN_GATE_LINES" in os.environ:
    import gate_lines

    gate_lines.note_lines(os.environ["PLUGIN_GATE_LINES"], os.environ["PLUGIN_GATE_CODE"])

if "PLUGIN_GATE_PROGRAMS" in os.environ:
    import gate_programs

    gate_programs.note_programs(os.environ["PLUGIN_GATE_PROGRAMS"])
`]],INSIDE=`/run/plugin-gate`;let folder;function writeFiles(){let{path}=require_cleanup.n();try{for(let[name,code]of PRELOAD_FILES)(0,node_fs.writeFileSync)((0,node_path.join)(path,name),code)}catch(error){throw require_subprocess.d(),error}return path}const refusesPreload=args=>args.some(word=>/^--(experimental-)?permission$/.test(word)),makeStartSteady=({contained,env})=>addPreload({contained,env:{...env,PLUGIN_GATE_STEADY:`1`}});function addPreload({contained,env}){return contained.gifts?.some(({to})=>to===INSIDE)?{contained,env}:(folder??=writeFiles(),{contained:{...contained,gifts:[...contained.gifts??[],{from:folder,to:INSIDE}]},env:{...env,NODE_OPTIONS:[`--require ${INSIDE}/node.cjs`,env.NODE_OPTIONS].filter(Boolean).join(` `),PYTHONPATH:[INSIDE,env.PYTHONPATH].filter(Boolean).join(`:`)}})}Object.defineProperty(exports,"A",{enumerable:!0,get:function(){return runUnlessStuck}}),Object.defineProperty(exports,"C",{enumerable:!0,get:function(){return installFromRegistry$1}}),Object.defineProperty(exports,"D",{enumerable:!0,get:function(){return DEPENDENCY_FIELDS}}),Object.defineProperty(exports,"E",{enumerable:!0,get:function(){return packagesOf}}),Object.defineProperty(exports,"F",{enumerable:!0,get:function(){return NoToolchain}}),Object.defineProperty(exports,"I",{enumerable:!0,get:function(){return NotInstalled}}),Object.defineProperty(exports,"L",{enumerable:!0,get:function(){return callsProgram}}),Object.defineProperty(exports,"M",{enumerable:!0,get:function(){return findNode}}),Object.defineProperty(exports,"N",{enumerable:!0,get:function(){return majorOf}}),Object.defineProperty(exports,"O",{enumerable:!0,get:function(){return pathDependencies}}),Object.defineProperty(exports,"P",{enumerable:!0,get:function(){return withNpmReason}}),Object.defineProperty(exports,"R",{enumerable:!0,get:function(){return noSuchVersion}}),Object.defineProperty(exports,"S",{enumerable:!0,get:function(){return findBun}}),Object.defineProperty(exports,"T",{enumerable:!0,get:function(){return installedPackage}}),Object.defineProperty(exports,"_",{enumerable:!0,get:function(){return outdatedAmong}}),Object.defineProperty(exports,"a",{enumerable:!0,get:function(){return cacheDependencies}}),Object.defineProperty(exports,"b",{enumerable:!0,get:function(){return lockHasEveryRange}}),Object.defineProperty(exports,"c",{enumerable:!0,get:function(){return pythonOf}}),Object.defineProperty(exports,"d",{enumerable:!0,get:function(){return findUv}}),Object.defineProperty(exports,"f",{enumerable:!0,get:function(){return runUv}}),Object.defineProperty(exports,"g",{enumerable:!0,get:function(){return onlyBuilds}}),Object.defineProperty(exports,"h",{enumerable:!0,get:function(){return filesNamedBy}}),Object.defineProperty(exports,"i",{enumerable:!0,get:function(){return LANGUAGES}}),Object.defineProperty(exports,"j",{enumerable:!0,get:function(){return isYarnClassic}}),Object.defineProperty(exports,"k",{enumerable:!0,get:function(){return cacheEntriesOf}}),Object.defineProperty(exports,"l",{enumerable:!0,get:function(){return syncedEnvironmentOf}}),Object.defineProperty(exports,"m",{enumerable:!0,get:function(){return buildScriptOf}}),Object.defineProperty(exports,"n",{enumerable:!0,get:function(){return makeStartSteady}}),Object.defineProperty(exports,"o",{enumerable:!0,get:function(){return listsDependencies}}),Object.defineProperty(exports,"p",{enumerable:!0,get:function(){return interpreterOf}}),Object.defineProperty(exports,"r",{enumerable:!0,get:function(){return refusesPreload}}),Object.defineProperty(exports,"s",{enumerable:!0,get:function(){return barePythonPath}}),Object.defineProperty(exports,"t",{enumerable:!0,get:function(){return addPreload}}),Object.defineProperty(exports,"u",{enumerable:!0,get:function(){return venvBin}}),Object.defineProperty(exports,"v",{enumerable:!0,get:function(){return wasBuilt}}),Object.defineProperty(exports,"w",{enumerable:!0,get:function(){return findNodeProject}}),Object.defineProperty(exports,"x",{enumerable:!0,get:function(){return managerStep}}),Object.defineProperty(exports,"y",{enumerable:!0,get:function(){return ensureInstalled}});