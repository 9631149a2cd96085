// Sound, animation, drawing and menus, none of which changes the game's data.

namespace UnityEngine
{
    [Inert] class Animator : Behaviour
    {
        public extern float speed { get; set; }
        public extern bool applyRootMotion { get; set; }
        public extern RuntimeAnimatorController runtimeAnimatorController { get; set; }
        public extern void SetTrigger(string name);
        public extern void ResetTrigger(string name);
        public extern void SetBool(string name, bool value);
        public extern void SetInteger(string name, int value);
        public extern void SetFloat(string name, float value, float dampTime = 0, float deltaTime = 0);
        public extern bool GetBool(string name);
        public extern int GetInteger(string name);
        public extern float GetFloat(string name);
        public extern void SetTrigger(int id);
        public extern void ResetTrigger(int id);
        public extern void SetBool(int id, bool value);
        public extern void SetInteger(int id, int value);
        public extern void SetFloat(int id, float value, float dampTime = 0, float deltaTime = 0);
        public extern bool GetBool(int id);
        public extern int GetInteger(int id);
        public extern float GetFloat(int id);
        public extern void Play(string stateName, int layer = -1, float normalizedTime = 0);
        public extern void CrossFade(string stateName, float normalizedTransitionDuration, int layer = -1);
        public extern void Play(int stateNameHash, int layer = -1, float normalizedTime = 0);
        public extern void CrossFade(int stateNameHash, float normalizedTransitionDuration, int layer = -1);
        public extern AnimatorStateInfo GetCurrentAnimatorStateInfo(int layerIndex);
        public static extern int StringToHash(string name);
    }

    struct AnimatorStateInfo
    {
        public extern float length { get; }
        public extern float normalizedTime { get; }
        public extern float speed { get; }
        public extern bool IsName(string name);
        public extern bool IsTag(string tag);
    }

    [Inert] class RuntimeAnimatorController : Object
    {
        public extern AnimationClip[] animationClips { get; }
    }

    [Inert] class AudioSource : Behaviour
    {
        public extern AudioClip clip { get; set; }
        public extern float volume { get; set; }
        public extern float pitch { get; set; }
        public extern float time { get; set; }
        public extern bool loop { get; set; }
        public extern bool mute { get; set; }
        public extern bool playOnAwake { get; set; }
        public extern bool isPlaying { get; }
        public extern void Play();
        public extern void PlayDelayed(float delay);
        public extern void PlayOneShot(AudioClip clip, float volumeScale = 1);
        public extern void Pause();
        public extern void Stop();
        public static extern void PlayClipAtPoint(AudioClip clip, Vector3 position, float volume = 1);
    }

    [Inert] partial class ParticleSystem : Component
    {
        public extern bool isPlaying { get; }
        public extern int particleCount { get; }
        public extern void Play(bool withChildren = true);
        public extern void Stop(bool withChildren = true);
        public extern void Pause(bool withChildren = true);
        public extern void Clear(bool withChildren = true);
        public extern void Emit(int count);
    }

    [Inert] class Renderer : Component
    {
        public bool enabled { get; set; }
        public int sortingOrder { get; set; }
        public extern Material material { get; set; }
        public extern Material sharedMaterial { get; set; }
        public extern Material[] materials { get; set; }
        public extern Material[] sharedMaterials { get; set; }
        public extern string sortingLayerName { get; set; }
        public extern Bounds bounds { get; }
        public extern bool isVisible { get; }
    }

    [Inert] class SpriteRenderer : Renderer
    {
        public Sprite sprite { get; set; }
        public Color color { get; set; }
        public bool flipX { get; set; }
        public bool flipY { get; set; }
        public Vector2 size { get; set; }
    }

    [Inert] class LineRenderer : Renderer
    {
        public extern int positionCount { get; set; }
        public extern float startWidth { get; set; }
        public extern float endWidth { get; set; }
        public extern Color startColor { get; set; }
        public extern Color endColor { get; set; }
        public extern void SetPosition(int index, Vector3 position);
        public extern void SetPositions(Vector3[] positions);
    }

    [Inert] class TrailRenderer : Renderer
    {
        public float time { get; set; }
        public extern bool emitting { get; set; }
        public extern void Clear();
    }

    [Inert] class Material : Object
    {
        public extern Color color { get; set; }
        public extern Texture mainTexture { get; set; }
        public extern void SetFloat(string name, float value);
        public extern void SetColor(string name, Color value);
        public extern float GetFloat(string name);
        public extern Color GetColor(string name);
    }

    [Inert] class Shader : Object
    {
        public static extern int PropertyToID(string name);
        public static extern Shader Find(string name);
    }

    [Inert] class Light : Behaviour
    {
        public float intensity { get; set; }
        public float range { get; set; }
        public float spotAngle { get; set; }
        public Color color { get; set; }
    }

    [Inert] class CanvasGroup : Behaviour
    {
        public float alpha { get; set; }
        public bool interactable { get; set; }
        public bool blocksRaycasts { get; set; }
    }

    [Inert] class Camera : Behaviour
    {
        public static extern Camera main { get; }
        [Key("field of view")] public float fieldOfView { get; set; }
        [Key("orthographic size")] public float orthographicSize { get; set; }
        public extern float aspect { get; }
        public extern Vector3 ScreenToWorldPoint(Vector3 position);
        public extern Vector3 WorldToScreenPoint(Vector3 position);
        public extern Vector3 ViewportToWorldPoint(Vector3 position);
        public extern Vector3 WorldToViewportPoint(Vector3 position);
        public extern Vector3 ScreenToViewportPoint(Vector3 position);
        public extern Ray ScreenPointToRay(Vector3 pos);
        public extern Ray ViewportPointToRay(Vector3 pos);
    }

    class MaterialPropertyBlock { }
    struct Resolution { }
    [Complete] class PropertyAttribute : System.Attribute { }
}

namespace UnityEngine.UI
{
    [Inert] class Graphic : EventSystems.UIBehaviour
    {
        public extern Color color { get; set; }
        public extern bool raycastTarget { get; set; }
        // Unity swaps a plain Transform for one when code adds a graphic.
        public RectTransform rectTransform => transform as RectTransform ?? SwappedTransform;
        extern RectTransform SwappedTransform { get; }
    }

    [Inert] class Image : MaskableGraphic
    {
        public extern Sprite sprite { get; set; }
        public extern float fillAmount { get; set; }
    }

    [Inert] class Text : MaskableGraphic
    {
        public extern string text { get; set; }
        public extern int fontSize { get; set; }
    }

    [Inert] class Selectable : EventSystems.UIBehaviour
    {
        public extern bool interactable { get; set; }
    }

    [Inert] class Button : Selectable
    {
        public extern Events.UnityEvent onClick { get; set; }
    }

    [Inert] class Toggle : Selectable
    {
        public extern bool isOn { get; set; }
        public extern Events.UnityEvent<bool> onValueChanged { get; set; }
    }

    [Inert] class Slider : Selectable
    {
        public extern float value { get; set; }
        public extern float minValue { get; set; }
        public extern float maxValue { get; set; }
        public extern Events.UnityEvent<float> onValueChanged { get; set; }
    }
}

namespace TMPro
{
    [Inert] class TMP_Text : UnityEngine.UI.MaskableGraphic
    {
        public extern string text { get; set; }
        public extern float fontSize { get; set; }
        public extern float alpha { get; set; }
        public extern void SetText(string sourceText, params object[] arguments);
    }
}
