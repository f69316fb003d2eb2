cmake_minimum_required(VERSION 3.13)
project(duel C)

find_package(Thinker 0.1 REQUIRED)
add_executable(shared duel.c)
target_link_libraries(shared Thinker::thinker)
add_executable(static duel.c)
target_link_libraries(static Thinker::static)
