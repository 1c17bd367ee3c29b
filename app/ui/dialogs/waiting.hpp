#pragma once

#include "editing/job.hpp"

#include <QWidget>

namespace hitmask::app {

enum class Cancelling { Allowed, Refused };

/// Returns when the job is done or cancelled. If that takes long, it shows the progress over `owner`.
void waitFor(Job& job, QWidget* owner, const QString& title, Cancelling cancelling);

/// Runs `work(Progress&)` on another thread while the window keeps painting and takes no input. It gives
/// nothing if the user cancels; the work then runs out unseen, so it must own all that it uses.
template <typename Work>
auto runWaiting(QWidget* owner, const QString& title, Work work,
                Cancelling cancelling = Cancelling::Allowed) {
    using Value = decltype(work(std::declval<Progress&>()));
    std::optional<Value> result;
    Job job;
    job.start(std::move(work), [&result](Value value) { result = std::move(value); });
    waitFor(job, owner, title, cancelling);
    return result;
}

} // namespace hitmask::app
