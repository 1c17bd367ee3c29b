#pragma once

#include <QObject>

#include <atomic>
#include <functional>
#include <memory>

namespace hitmask::app {

/// What work on another thread and the interface tell each other.
struct Progress {
    std::atomic<bool> isCancelled = false;
    /// From 0 to 100, or negative while the work cannot say.
    std::atomic<int> percent = -1;

    /// Notes how far the work has come, and says whether it should go on.
    bool advance(std::int64_t done, std::int64_t total) {
        percent = static_cast<int>(100 * done / std::max<std::int64_t>(total, 1));
        return !isCancelled;
    }
};

/// Runs one piece of work at a time off the interface thread. New work cancels what runs and replaces what
/// waits, so stale work never queues up.
class Job : public QObject {
    Q_OBJECT

public:
    Job() = default;
    /// The work may outlive the job, so it must own all that it uses.
    ~Job() override { cancel(); }

    /// Calls `work(Progress&)` on another thread, and then, unless it was cancelled, `deliver(result)` on
    /// this one.
    template <typename Work, typename Deliver>
    void start(Work work, Deliver deliver) {
        enqueue([work = std::move(work), deliver](Progress& progress) mutable -> Delivery {
            auto result = std::make_shared<decltype(work(progress))>(work(progress));
            return [deliver, result] { deliver(std::move(*result)); };
        });
    }

    void cancel();
    /// Whether a result is still to come.
    bool isBusy() const { return m_waiting || (m_progress && !m_progress->isCancelled); }
    int percent() const { return m_progress && !m_waiting ? m_progress->percent.load() : -1; }

signals:
    /// New work has been asked for.
    void requested();
    void busyChanged();
    void ranOutOfMemory();

private:
    using Delivery = std::function<void()>;
    using Task = std::function<Delivery(Progress&)>;

    void enqueue(Task task);
    void launch();
    void finish(const Delivery& delivery);

    /// Set while a thread is at work.
    std::shared_ptr<Progress> m_progress;
    Task m_waiting;
};

} // namespace hitmask::app
