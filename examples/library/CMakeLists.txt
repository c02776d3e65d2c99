cmake_minimum_required(VERSION 3.22)
project(my_game LANGUAGES CXX)

set(TILEPROBE_CHECKOUT "" CACHE PATH "tileprobe's source; leave it empty to use an installed tileprobe")
if(TILEPROBE_CHECKOUT)
    add_subdirectory("${TILEPROBE_CHECKOUT}" tileprobe)
else()
    find_package(tileprobe 0.1 REQUIRED)
endif()

add_executable(my_game main.cpp)
target_link_libraries(my_game PRIVATE tileprobe::core)
