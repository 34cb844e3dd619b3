cmake_minimum_required(VERSION 3.24)
set(CMAKE_CUDA_ARCHITECTURES 86-real CACHE STRING "")
project(scale CUDA)
find_package(sass-asm REQUIRED)

add_executable(scale scale.cu)

# An edit belongs to one release of nvcc, so none comes with this example. docs/builds.md shows how to make it.
if(EXISTS "${CMAKE_CURRENT_SOURCE_DIR}/scale.s")
  sass_asm_patch(scale KERNEL scale SOURCE scale.s)
endif()
