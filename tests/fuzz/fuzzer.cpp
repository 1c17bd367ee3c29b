// libFuzzer's entry points. `resources/scripts/fuzz` builds and runs them.
#include "targets.hpp"

#include <QCoreApplication>
#include <QLoggingCategory>

#include <algorithm>

namespace {

const hitmask::app::FuzzTarget* chosenTarget = nullptr;

} // namespace

extern "C" int LLVMFuzzerInitialize(int* argc, char*** argv) {
    using namespace hitmask::app;
    // Qt finds its image plugins through the application.
    static const QCoreApplication application(*argc, *argv);
    QLoggingCategory::setFilterRules("qt.gui.imageio*=false");
    const auto found =
        std::ranges::find(fuzzTargets(), qEnvironmentVariable("HITMASK_FUZZ_TARGET"), &FuzzTarget::name);
    promise(found != fuzzTargets().end(), "the name of a target in HITMASK_FUZZ_TARGET");
    chosenTarget = &*found;
    return 0;
}

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    chosenTarget->run(QByteArray(reinterpret_cast<const char*>(data), static_cast<qsizetype>(size)));
    return 0;
}
