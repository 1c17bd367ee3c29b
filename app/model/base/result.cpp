#include "model/base/result.hpp"

#include <hitmask/hitmask.hpp>

#include <QObject>

namespace hitmask::app {

Error errorBeingHandled(const QString& file) {
    try {
        throw;
    } catch (const Refusal& refusal) {
        return refusal.error;
    } catch (const std::bad_alloc&) {
        return outOfMemory(file);
    } catch (const hitmask::Error& refusal) {
        // With the arguments that it is given here, the core refuses only what is too large.
        return {file, QObject::tr("Its masks cannot be made: %1.").arg(refusal.what()),
                QObject::tr("Split it into smaller parts.")};
    } catch (const std::exception& surprise) {
        return {file, QObject::tr("Hitmask has met a fault of its own: %1.").arg(surprise.what())};
    } catch (...) {
        return {file, QObject::tr("Hitmask has met a fault of its own.")};
    }
}

} // namespace hitmask::app
