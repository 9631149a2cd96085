// Sound, animation, drawing and menus, none of which changes the game's data.

namespace UnityEngine
{
    [Inert] class Animator : Behaviour
    {
        extern float speed { get; set; }
        extern bool applyRootMotion { get; set; }
        extern RuntimeAnimatorController runtimeAnimatorController { get; set; }
        extern void SetTrigger(string name);
        extern void ResetTrigger(string name);
        extern void SetBool(string name, bool value);
        extern void SetInteger(string name, int value);
        extern void SetFloat(string name, float value, float dampTime = 0, float deltaTime = 0);
        extern bool GetBool(string name);
        extern int GetInteger(string name);
        extern float GetFloat(string name);
        extern void SetTrigger(int id);
        extern void ResetTrigger(int id);
        extern void SetBool(int id, bool value);
        extern void SetInteger(int id, int value);
        extern void SetFloat(int id, float value, float dampTime = 0, float deltaTime = 0);
        extern bool GetBool(int id);
        extern int GetInteger(int id);
        extern float GetFloat(int id);
        extern void Play(string stateName, int layer = -1, float normalizedTime = 0);
        extern void CrossFade(string stateName, float normalizedTransitionDuration, int layer = -1);
        extern void Play(int stateNameHash, int layer = -1, float normalizedTime = 0);
        extern void CrossFade(int stateNameHash, float normalizedTransitionDuration, int layer = -1);
        extern AnimatorStateInfo GetCurrentAnimatorStateInfo(int layerIndex);
        static extern int StringToHash(string name);
    }

    struct AnimatorStateInfo
    {
        extern float length { get; }
        extern float normalizedTime { get; }
        extern float speed { get; }
        extern bool IsName(string name);
        extern bool IsTag(string tag);
    }

    [Inert] class RuntimeAnimatorController : Object
    {
        extern AnimationClip[] animationClips { get; }
    }

    [Inert] class AudioSource : Behaviour
    {
        extern AudioClip clip { get; set; }
        extern float volume { get; set; }
        extern float pitch { get; set; }
        extern float time { get; set; }
        extern bool loop { get; set; }
        extern bool mute { get; set; }
        extern bool playOnAwake { get; set; }
        extern bool isPlaying { get; }
        extern void Play();
        extern void PlayDelayed(float delay);
        extern void PlayOneShot(AudioClip clip, float volumeScale = 1);
        extern void Pause();
        extern void Stop();
        static extern void PlayClipAtPoint(AudioClip clip, Vector3 position, float volume = 1);
    }

    [Inert] partial class ParticleSystem : Component
    {
        extern bool isPlaying { get; }
        extern int particleCount { get; }
        extern void Play(bool withChildren = true);
        extern void Stop(bool withChildren = true);
        extern void Pause(bool withChildren = true);
        extern void Clear(bool withChildren = true);
        extern void Emit(int count);
    }

    [Inert] class Renderer : Component
    {
        bool enabled { get; set; }
        int sortingOrder { get; set; }
        extern Material material { get; set; }
        extern Material sharedMaterial { get; set; }
        extern Material[] materials { get; set; }
        extern Material[] sharedMaterials { get; set; }
        extern string sortingLayerName { get; set; }
        extern Bounds bounds { get; }
        extern bool isVisible { get; }
    }

    [Inert] class SpriteRenderer : Renderer
    {
        Sprite sprite { get; set; }
        Color color { get; set; }
        bool flipX { get; set; }
        bool flipY { get; set; }
        Vector2 size { get; set; }
    }

    [Inert] class LineRenderer : Renderer
    {
        extern int positionCount { get; set; }
        extern float startWidth { get; set; }
        extern float endWidth { get; set; }
        extern Color startColor { get; set; }
        extern Color endColor { get; set; }
        extern void SetPosition(int index, Vector3 position);
        extern void SetPositions(Vector3[] positions);
    }

    [Inert] class TrailRenderer : Renderer
    {
        float time { get; set; }
        extern bool emitting { get; set; }
        extern void Clear();
    }

    [Inert] class Material : Object
    {
        extern Color color { get; set; }
        extern Texture mainTexture { get; set; }
        extern void SetFloat(string name, float value);
        extern void SetColor(string name, Color value);
        extern float GetFloat(string name);
        extern Color GetColor(string name);
    }

    [Inert] class Shader : Object
    {
        static extern int PropertyToID(string name);
        static extern Shader Find(string name);
    }

    [Inert] class Light : Behaviour
    {
        float intensity { get; set; }
        float range { get; set; }
        float spotAngle { get; set; }
        Color color { get; set; }
    }

    [Inert] class CanvasGroup : Behaviour
    {
        float alpha { get; set; }
        bool interactable { get; set; }
        bool blocksRaycasts { get; set; }
    }

    [Inert] class Camera : Behaviour
    {
        static extern Camera main { get; }
        [Key("field of view")] float fieldOfView { get; set; }
        [Key("orthographic size")] float orthographicSize { get; set; }
        extern float aspect { get; }
        extern Vector3 ScreenToWorldPoint(Vector3 position);
        extern Vector3 WorldToScreenPoint(Vector3 position);
        extern Vector3 ViewportToWorldPoint(Vector3 position);
        extern Vector3 WorldToViewportPoint(Vector3 position);
        extern Vector3 ScreenToViewportPoint(Vector3 position);
        extern Ray ScreenPointToRay(Vector3 pos);
        extern Ray ViewportPointToRay(Vector3 pos);
    }

    class MaterialPropertyBlock { }
    struct Resolution { }
    [Complete] class PropertyAttribute : System.Attribute { }
}

namespace UnityEngine.UI
{
    [Inert] class Graphic : EventSystems.UIBehaviour
    {
        extern Color color { get; set; }
        extern bool raycastTarget { get; set; }
        RectTransform rectTransform => (RectTransform)transform;
    }

    [Inert] class Image : MaskableGraphic
    {
        extern Sprite sprite { get; set; }
        extern float fillAmount { get; set; }
    }

    [Inert] class Text : MaskableGraphic
    {
        extern string text { get; set; }
        extern int fontSize { get; set; }
    }

    [Inert] class Selectable : EventSystems.UIBehaviour
    {
        extern bool interactable { get; set; }
    }

    [Inert] class Button : Selectable
    {
        extern Events.UnityEvent onClick { get; set; }
    }

    [Inert] class Toggle : Selectable
    {
        extern bool isOn { get; set; }
        extern Events.UnityEvent<bool> onValueChanged { get; set; }
    }

    [Inert] class Slider : Selectable
    {
        extern float value { get; set; }
        extern float minValue { get; set; }
        extern float maxValue { get; set; }
        extern Events.UnityEvent<float> onValueChanged { get; set; }
    }
}

namespace TMPro
{
    [Inert] class TMP_Text : UnityEngine.UI.MaskableGraphic
    {
        extern string text { get; set; }
        extern float fontSize { get; set; }
        extern float alpha { get; set; }
        extern void SetText(string sourceText, params object[] arguments);
    }
}
