#pragma once

#include "model/base/result.hpp"

#include <algorithm>
#include <atomic>
#include <memory>

namespace hitmask::app {

/// What long work and the thread that waits for it tell each other. Copies share their state, and a
/// default one is never cancelled.
class Progress {
public:
    /// From 0 to 100, or negative while the work cannot say.
    int percent() const { return m_state->percent; }
    bool isCancelled() const { return m_state->isCancelled; }
    void cancel() const { m_state->isCancelled = true; }

    /// Throws a `Refusal` once the work is cancelled.
    void stopIfCancelled() const {
        if (isCancelled()) {
            throw Refusal{cancellation()};
        }
    }

    /// The same, after noting how far the work has come.
    void advance(std::int64_t done, std::int64_t total) const {
        m_state->percent = static_cast<int>(100 * done / std::max<std::int64_t>(total, 1));
        stopIfCancelled();
    }

private:
    struct State {
        std::atomic<bool> isCancelled = false;
        std::atomic<int> percent = -1;
    };

    std::shared_ptr<State> m_state = std::make_shared<State>();
};

} // namespace hitmask::app
