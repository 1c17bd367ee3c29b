#pragma once

#include <QTest>

/// Defines the function that a layer's test program calls for one file. `name` is the file's name without
/// its extension. `Application` is `QCoreApplication`, or `QApplication` for tests that open the window.
#define HITMASK_TEST_MAIN(name, Application, Test)                                                           \
    int name(int argc, char** argv) {                                                                        \
        const Application application(argc, argv);                                                           \
        hitmask::app::Test test;                                                                             \
        return QTest::qExec(&test, argc, argv);                                                              \
    }
