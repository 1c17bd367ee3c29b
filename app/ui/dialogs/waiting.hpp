#pragma once

#include "editing/document/job.hpp"

#include <QWidget>

namespace hitmask::app {

enum class Cancelling { Allowed, Refused };

/// Returns when the job is done or cancelled. If that takes long, it shows the progress over `owner`.
void waitFor(Job& job, QWidget* owner, const QString& title, Cancelling cancelling);

/// Runs `work(const Progress&)` on another thread while the window keeps painting and takes no input, and
/// gives a `Result`. If the user cancels, the work runs out unseen, so it must own all that it uses.
template <typename Work>
auto runWaiting(QWidget* owner, const QString& title, Work work,
                Cancelling cancelling = Cancelling::Allowed) {
    using Outcome = typename AsResult<std::invoke_result_t<Work&, const Progress&>>::Type;
    std::optional<Outcome> result;
    Job job;
    job.start(std::move(work), [&result](Outcome outcome) { result.emplace(std::move(outcome)); });
    waitFor(job, owner, title, cancelling);
    return result ? std::move(*result) : Outcome(cancellation());
}

} // namespace hitmask::app
