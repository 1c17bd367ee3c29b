#pragma once

#include "model/base/progress.hpp"

#include <QObject>

#include <functional>

namespace hitmask::app {

/// Runs one piece of work at a time off the interface thread. New work cancels what runs and replaces what
/// waits, so stale work never queues up.
class Job : public QObject {
    Q_OBJECT

public:
    Job() = default;
    /// The work may outlive the job, so it must own all that it uses.
    ~Job() override { drop(); }

    /// Calls `work(const Progress&)` on another thread, and then, unless it was cancelled, `deliver` on this
    /// one, with a `Result` of what the work returned or threw.
    template <typename Work, typename Deliver>
    void start(Work work, Deliver deliver) {
        enqueue([work = std::move(work), deliver](const Progress& progress) mutable -> Delivery {
            return [deliver, result = attempt({}, [&] { return work(progress); })]() mutable {
                deliver(std::move(result));
            };
        });
    }

    void cancel();
    /// Whether a result is still to come.
    bool isBusy() const { return m_waiting || (m_running && !m_running->isCancelled()); }
    int percent() const { return m_running && !m_waiting ? m_running->percent() : -1; }

signals:
    void busyChanged();

private:
    using Delivery = std::function<void()>;
    using Task = std::function<Delivery(const Progress&)>;

    void drop();
    void enqueue(Task task);
    void launch();
    void finish(const Delivery& delivery);

    /// Set while a thread is at work.
    std::optional<Progress> m_running;
    Task m_waiting;
};

/// Whether cancelled work is still running out. The application waits for that when it is destroyed.
bool hasUnfinishedWork();

} // namespace hitmask::app
