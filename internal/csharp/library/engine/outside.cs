// What only the running game knows. It is declared for its types, and so that calling it is known to change no data.

using System;

namespace UnityEngine
{
    class Time
    {
        static extern float fixedDeltaTime { get; set; }
        static extern float timeScale { get; set; }
        static extern float time { get; }
        static extern double timeAsDouble { get; }
        static extern float deltaTime { get; }
        static extern float smoothDeltaTime { get; }
        static extern float fixedTime { get; }
        static extern float unscaledTime { get; }
        static extern float unscaledDeltaTime { get; }
        static extern float fixedUnscaledDeltaTime { get; }
        static extern float realtimeSinceStartup { get; }
        static extern float timeSinceLevelLoad { get; }
        static extern int frameCount { get; }
    }

    static class Random
    {
        static extern float value { get; }
        static extern Vector2 insideUnitCircle { get; }
        static extern Vector3 insideUnitSphere { get; }
        static extern Vector3 onUnitSphere { get; }
        static extern Quaternion rotation { get; }
        static extern Quaternion rotationUniform { get; }
        static extern float Range(float minInclusive, float maxInclusive);
        static extern int Range(int minInclusive, int maxExclusive);
        static extern Color ColorHSV(params float[] limits);
        static extern void InitState(int seed);
    }

    class Input
    {
        static extern bool anyKey { get; }
        static extern bool anyKeyDown { get; }
        static extern Vector3 mousePosition { get; }
        static extern Vector2 mouseScrollDelta { get; }
        static extern Vector3 acceleration { get; }
        static extern int touchCount { get; }
        static extern Touch[] touches { get; }
        static extern Touch GetTouch(int index);
        static extern float GetAxis(string axisName);
        static extern float GetAxisRaw(string axisName);
        static extern bool GetButton(string buttonName);
        static extern bool GetButtonDown(string buttonName);
        static extern bool GetButtonUp(string buttonName);
        static extern bool GetKey(KeyCode key);
        static extern bool GetKeyDown(KeyCode key);
        static extern bool GetKeyUp(KeyCode key);
        static extern bool GetKey(string name);
        static extern bool GetKeyDown(string name);
        static extern bool GetKeyUp(string name);
        static extern bool GetMouseButton(int button);
        static extern bool GetMouseButtonDown(int button);
        static extern bool GetMouseButtonUp(int button);
    }

    struct Touch
    {
        extern Vector2 position { get; }
        extern Vector2 deltaPosition { get; }
        extern int fingerId { get; }
    }

    class PlayerPrefs
    {
        static extern int GetInt(string key, int defaultValue = 0);
        static extern float GetFloat(string key, float defaultValue = 0);
        static extern string GetString(string key, string defaultValue = "");
        static extern bool HasKey(string key);
        static extern void SetInt(string key, int value);
        static extern void SetFloat(string key, float value);
        static extern void SetString(string key, string value);
        static extern void DeleteKey(string key);
        static extern void DeleteAll();
        static extern void Save();
    }

    class Application
    {
        static bool isPlaying => true;
        static extern bool isEditor { get; }
        static extern bool isFocused { get; }
        static extern bool isMobilePlatform { get; }
        static extern string dataPath { get; }
        static extern string persistentDataPath { get; }
        static extern string streamingAssetsPath { get; }
        static extern string version { get; }
        static extern int targetFrameRate { get; set; }
        static extern void OpenURL(string url);
        static extern void Quit(int exitCode = 0);
    }

    class Screen
    {
        static extern int width { get; }
        static extern int height { get; }
        static extern float dpi { get; }
        static extern bool fullScreen { get; set; }
    }

    class Cursor
    {
        static extern bool visible { get; set; }
        static extern CursorLockMode lockState { get; set; }
    }

    [Inert] class Debug
    {
        static extern bool isDebugBuild { get; }
        static extern void Log(object message, Object context = null);
        static extern void LogWarning(object message, Object context = null);
        static extern void LogError(object message, Object context = null);
        static extern void LogAssertion(object message, Object context = null);
        static extern void LogException(Exception exception, Object context = null);
        static extern void LogFormat(params object[] formatAndArguments);
        static extern void LogWarningFormat(params object[] formatAndArguments);
        static extern void LogErrorFormat(params object[] formatAndArguments);
        static extern void Assert(bool condition, object message = null, Object context = null);
        static extern void DrawLine(Vector3 start, Vector3 end, Color color = default, float duration = 0, bool depthTest = true);
        static extern void DrawRay(Vector3 start, Vector3 dir, Color color = default, float duration = 0, bool depthTest = true);
        static extern void Break();
    }

    [Inert] class Gizmos { static extern Color color { get; set; } }

    class YieldInstruction { }
    class Coroutine : YieldInstruction { }
    class AsyncOperation : YieldInstruction { extern bool isDone { get; } extern float progress { get; } }
    class WaitForEndOfFrame : YieldInstruction { }
    class WaitForFixedUpdate : YieldInstruction { }
    class WaitForSeconds : YieldInstruction
    {
        float m_Seconds;
        WaitForSeconds(float seconds) { m_Seconds = seconds; }
    }

    abstract class CustomYieldInstruction { virtual extern bool keepWaiting { get; } }
    class WaitUntil : CustomYieldInstruction { WaitUntil(Func<bool> predicate) { } }
    class WaitWhile : CustomYieldInstruction { WaitWhile(Func<bool> predicate) { } }
    class WaitForSecondsRealtime : CustomYieldInstruction
    {
        float waitTime { get; set; }
        WaitForSecondsRealtime(float time) { waitTime = time; }
    }
}

namespace UnityEngine.Assertions
{
    [Inert] static class Assert
    {
        static extern void IsTrue(bool condition, string message = null);
        static extern void IsFalse(bool condition, string message = null);
        static extern void IsNull(object value, string message = null);
        static extern void IsNotNull(object value, string message = null);
        static extern void AreEqual(object expected, object actual, string message = null);
        static extern void AreNotEqual(object expected, object actual, string message = null);
    }
}

namespace UnityEngine.SceneManagement
{
    struct Scene { extern string name { get; } extern int buildIndex { get; } }

    class SceneManager
    {
        static extern Scene GetActiveScene();
        static extern void LoadScene(string sceneName, LoadSceneMode mode = 0);
        static extern void LoadScene(int sceneBuildIndex, LoadSceneMode mode = 0);
        static extern AsyncOperation LoadSceneAsync(string sceneName, LoadSceneMode mode = 0);
        static extern AsyncOperation LoadSceneAsync(int sceneBuildIndex, LoadSceneMode mode = 0);
    }
}
