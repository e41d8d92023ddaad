include(FetchContent)

# ./run names its conda environments here.
list(APPEND CMAKE_PREFIX_PATH $ENV{NULLWELL_PREFIXES} $ENV{CONDA_PREFIX})

# Defines headers::NAME from the installed copy of a header library, or else from a pinned download.
# HEADER is one of its files, as code includes it. INCLUDE is the folder of the download that holds
# HEADER's first part; the remaining arguments go to FetchContent_Declare.
#
# The target sees a folder of links to this library alone: the folder in which it is installed may
# hold the host's C headers too, which must stay out of wasm builds.
function(header_library name header include)
  string(REGEX MATCH "^[^/]+" top ${header})
  find_path(${name}_INCLUDE_DIR ${header}
    PATHS ${CMAKE_PREFIX_PATH} /usr /usr/local PATH_SUFFIXES include include/${name} NO_CMAKE_FIND_ROOT_PATH)
  set(source ${${name}_INCLUDE_DIR})
  if(NOT source)
    FetchContent_Declare(${name} ${ARGN} SOURCE_SUBDIR headers-only)
    FetchContent_MakeAvailable(${name})
    set(source ${${name}_SOURCE_DIR}/${include})
  endif()
  set(links ${PROJECT_BINARY_DIR}/headers/${name})
  file(MAKE_DIRECTORY ${links})
  file(CREATE_LINK ${source}/${top} ${links}/${top} SYMBOLIC COPY_ON_ERROR)
  add_library(headers::${name} INTERFACE IMPORTED GLOBAL)
  target_include_directories(headers::${name} INTERFACE ${links})
endfunction()

set(github https://github.com)

header_library(xsimd xsimd/xsimd.hpp include
  URL ${github}/xtensor-stack/xsimd/archive/14.2.0.tar.gz
  URL_HASH SHA256=21e841ab684b05331e81e7f782431753a029ef7b7d9d6d3ddab837e7782a40ee)
header_library(taskflow taskflow/taskflow.hpp .
  URL ${github}/taskflow/taskflow/archive/v4.0.0.tar.gz
  URL_HASH SHA256=0a9e0f700e7750834f717d7523660399ff7ec455e51000009b3e17923c26b80d)
header_library(glm glm/glm.hpp .
  URL ${github}/g-truc/glm/archive/refs/tags/1.0.1.tar.gz
  URL_HASH SHA256=9f3174561fd26904b23f0db5e560971cbf9b3cbda0b280f04d5c379d03bf234c)
header_library(json nlohmann/json.hpp include
  URL ${github}/nlohmann/json/archive/v3.12.0.tar.gz
  URL_HASH SHA256=4b92eb0c06d10683f7447ce9406cb97cd4b453be18d7279320f7b2f025c10187)
header_library(fmt fmt/format.h include
  URL ${github}/fmtlib/fmt/archive/12.1.0.tar.gz
  URL_HASH SHA256=ea7de4299689e12b6dddd392f9896f08fb0777ac7168897a244a6d6085043fea)
header_library(xxhash xxhash.h .
  URL ${github}/Cyan4973/xxHash/archive/v0.8.3.tar.gz
  URL_HASH SHA256=aae608dfe8213dfd05d909a57718ef82f30722c392344583d3f39050c7f29a80)
header_library(pocketfft gemmi/third_party/pocketfft_hdronly.h include
  URL ${github}/project-gemmi/gemmi/archive/v0.7.5.tar.gz
  URL_HASH SHA256=9e2a8a51e62c69bf43f62aadf527ca4312860de8a36c12a8747d3e8ae556f0b3)
header_library(random123 Random123/philox.h include
  GIT_REPOSITORY ${github}/DEShawResearch/random123 GIT_TAG 726a093cd9a73f3ec3c8d7a70ff10ed8efec8d13)
header_library(stb stb_image_write.h .
  GIT_REPOSITORY ${github}/nothings/stb GIT_TAG 8b5f1f37b5b75829fc72d38e7b5d4bcbf8a26d55)

target_compile_definitions(headers::fmt INTERFACE FMT_HEADER_ONLY FMT_USE_LOCALE=0 FMT_OPTIMIZE_SIZE=2)
target_compile_definitions(headers::xxhash INTERFACE XXH_INLINE_ALL XXH_NO_XXH3)
target_compile_definitions(headers::pocketfft INTERFACE POCKETFFT_NO_MULTITHREADING)
