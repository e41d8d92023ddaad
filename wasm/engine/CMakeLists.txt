file(GLOB sources CONFIGURE_DEPENDS *.cpp)
if(NULLWELL_THREADS)
  set(name engine-threaded)
else()
  set(name engine-threadless)
endif()

add_executable(engine ${sources})
set_target_properties(engine PROPERTIES OUTPUT_NAME ${name})
target_link_libraries(engine PRIVATE nullwell::core)
target_compile_options(engine PRIVATE -Oz)

# engine.js hands each universe a fixed memory, sized from its side. Growth is allowed here only so that
# the module accepts a memory of any size.
target_link_options(engine PRIVATE
  --emit-tsd ${name}.d.ts -sENVIRONMENT=web,worker,node -sIMPORTED_MEMORY -sINITIAL_MEMORY=4MB
  -sALLOW_MEMORY_GROWTH -sMAXIMUM_MEMORY=1GB -sSTACK_SIZE=256KB
  -sINCOMING_MODULE_JS_API=wasmMemory,mainScriptUrlOrBlob,instantiateWasm)
if(NULLWELL_THREADS)
  target_link_options(engine PRIVATE "-sPTHREAD_POOL_SIZE=Module['poolSize']" -Wno-pthreads-mem-growth
    --pre-js ${CMAKE_CURRENT_SOURCE_DIR}/threads.js)
  set_property(TARGET engine PROPERTY LINK_DEPENDS ${CMAKE_CURRENT_SOURCE_DIR}/threads.js)
endif()
