cmake_minimum_required(VERSION 3.20)
project(turret C)

find_package(ThetawingAim 1 REQUIRED)
add_executable(turret turret.c)
target_link_libraries(turret PRIVATE Thetawing::aim)
